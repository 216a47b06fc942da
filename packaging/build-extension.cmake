# A script that builds the extension in the current folder. Without npm's packages it only warns,
# so that the program still gets built, and the next build tries again.
file(REMOVE_RECURSE dist)

set(extension ${CMAKE_CURRENT_SOURCE_DIR})
if(${extension}/package-lock.json IS_NEWER_THAN ${extension}/node_modules/.package-lock.json)
  execute_process(
    COMMAND npm ci --include=dev --ignore-scripts --prefer-offline --no-audit --no-fund
            --fetch-retries=1
    RESULT_VARIABLE status)
  if(NOT status EQUAL 0)
    message(WARNING "The extension was not built, because `npm ci` failed: ${status}")
    return()
  endif()
endif()

execute_process(COMMAND npm run --silent pack COMMAND_ERROR_IS_FATAL ANY)
