// Makes Firefox look at the system's extensions folder as it starts. By default it looks only
// afterwards, so a newly installed or upgraded Amble would need a second restart.
pref("extensions.startupScanScopes", 8);
