#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "platform/browsers.h"

// A host manifest is the file that tells a browser which program to start for the extension.

namespace amble {

std::string HostName();

// How the family's browsers name the extension: an origin for Chromium, an add-on id for Firefox.
std::string ExtensionName(BrowserFamily family);

// The browser's manifests for Amble, in the order that it looks. It uses only the first.
std::vector<std::filesystem::path> FindManifests(const Browser& browser);

// The program that the manifest names. Throws an Error that says why a browser would refuse it.
std::filesystem::path ProgramOf(const std::filesystem::path& manifest, BrowserFamily family);

// Makes the browser start `program`, and gives the manifest that now says so.
std::filesystem::path Register(const Browser& browser, const std::filesystem::path& program);

// Removes this user's manifest. False if there was none.
bool Unregister(const Browser& browser);

}  // namespace amble
