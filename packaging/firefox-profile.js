// Preferences for the profile that packaging/run makes, so that it loads the unsigned extension.
user_pref("xpinstall.signatures.required", false);
user_pref("extensions.autoDisableScopes", 2);
user_pref("extensions.startupScanScopes", 1);

// Amble's welcome page is the only one that a new profile should open.
user_pref("browser.aboutwelcome.enabled", false);
user_pref("browser.startup.homepage_override.mstone", "ignore");
user_pref("datareporting.policy.dataSubmissionEnabled", false);
