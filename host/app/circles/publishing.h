#pragma once

#include "app/circles/session.h"
#include "circle/record.h"

namespace amble {

// Brings the user's shelf up to date. Returns how many records it wrote.
int PublishRecords(CircleSession& session);

// Writes one record, unless its slot already says the same. Returns whether it did.
bool PublishRecord(CircleSession& session, Record record);

// Takes the user's records out of the folder.
void WithdrawRecords(CircleSession& session);

}  // namespace amble
