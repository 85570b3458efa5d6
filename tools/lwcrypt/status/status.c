// SPDX-License-Identifier: GPL-2.0-only
/* lwcrypt status: whether our Wi-Fi suites can work here, and what to do if not. */

#include <sys/utsname.h>
#include <unistd.h>

#include "findings.h"
#include "key_checks.h"
#include "probe.h"
#include "radios.h"
#include "software.h"

/* What every version of our mac80211 has in it. */
#define OUR_VERSION	"hd-ccmp"

static const struct old_mac80211 {
	const char *version, *fault;
	bool lacks_a_suite;
} old_mac80211s[] = {
	{ "hd-ccmp-1", "lets a radio's offload get round HD-CCMP", true },
	{ "hd-ccmp-2", "loses management frames on some radios, such as rtl8xxxu's" },
};

static bool check_fips(void)
{
	char enabled[4];

	if (!read_line(enabled, sizeof(enabled), "/proc/sys/crypto/fips_enabled") || *enabled != '1')
		return false;
	found_fault("cipher", our_suites(), "boot without fips=1",
		    "the kernel is in FIPS mode, which allows none of our suites");
	return true;
}

static const char *cure_for_template(const struct lwc_wifi_suite *suite)
{
	const struct lwc_algorithm *algorithm = lwc_find_algorithm(suite->algorithm);
	const char *module = algorithm ? algorithm->module : NULL;

	return text_of("use a kernel that has the template %s%s%s", suite->kernel_template,
		       module ? ", or load our module " : "", module ?: "");
}

static void check_cipher(const struct lwc_wifi_suite *suite)
{
	const char *algorithm = suite->algorithm;
	char driver[160], symbol[64];
	struct utsname system;

	uname(&system);
	/* /proc/crypto lists a template only once it has been used. */
	snprintf(symbol, sizeof(symbol), " %s_create", suite->kernel_template ?: "");
	if (find_driver_of(algorithm, DRIVER_SYNC, driver))
		found_ok("cipher", "%s is loaded, as %s", algorithm, driver);
	else if (find_module(suite->kernel_template ?: algorithm, driver))
		found_ok("cipher", "%s loads %s", algorithm, driver);
	else if (!suite->kernel_template)
		found_fault("cipher", suite_bit(suite),
			    "install the kernel's headers, and lwcrypt-dkms or 'make install'",
			    "Linux %s has no %s", system.release, algorithm);
	else if (file_contains("/proc/kallsyms", symbol))
		found_ok("cipher", "%s is made by the kernel when it is first needed", algorithm);
	else if (access("/proc/kallsyms", R_OK))
		found_fault("cipher", 0, NULL, "only a first key will show whether Linux %s has %s",
			    system.release, algorithm);
	else
		found_fault("cipher", suite_bit(suite), cure_for_template(suite),
			    "Linux %s has no %s", system.release, algorithm);
}

/* A key that is in use keeps the driver that it began with. */
static void check_next_key(const char *check, const char *suite)
{
	const char *algorithm = lwc_wifi_suite_named(suite)->algorithm;
	struct software software = software_for(algorithm);

	if (!*software.next)
		found_ok(check, "the next %s key in software gets the kernel's own %s, which is not in use yet",
			 suite, algorithm);
	else if (software.next_is_ours)
		found_ok(check, "the next %s key in software gets %s, from %s", suite, software.next,
			 software.module);
	else
		found_ok(check, "the next %s key in software gets %s, the kernel's own", suite,
			 software.next);
}

static const struct old_mac80211 *old_mac80211(const char *version)
{
	size_t i;

	for (i = 0; i < ARRAY_SIZE(old_mac80211s); i++)
		if (!strcmp(old_mac80211s[i].version, version))
			return &old_mac80211s[i];
	return NULL;
}

/* Returns why the mac80211 in use, or else the one that would load, may lack a suite; or NULL. */
static const char *check_mac80211(void)
{
	static const char install[] =
		"install the kernel's linux-source, and lwcrypt-mac80211-dkms or 'make install-mac80211'; then reboot";
	static const char reload[] = "reboot, or unload the Wi-Fi driver and mac80211 and load them again";
	char running[64], installed[64];
	bool exists = module_field("mac80211", "version", installed, sizeof(installed));
	bool waiting = strstr(installed, OUR_VERSION), loaded = module_loaded("mac80211");
	bool present = !access("/sys/module/mac80211", F_OK);
	const struct old_mac80211 *old;

	read_line(running, sizeof(running), "/sys/module/mac80211/version");
	old = old_mac80211(present ? running : installed);
	if (old) {
		found_fault("mac80211", 0, waiting && !old_mac80211(installed) ? reload : install,
			    "ours is an old one, which %s", old->fault);
		return old->lacks_a_suite ? "this mac80211 is too old" : NULL;
	}
	if (strstr(running, OUR_VERSION)) {
		found_ok("mac80211", "ours is %s", !loaded ? "built into the kernel" : waiting ? "loaded" :
			 "loaded, but not installed, so a reboot brings back the stock one");
		return NULL;
	}
	if (waiting && !present) {
		found_ok("mac80211", "ours is installed, and not loaded yet");
		return NULL;
	}

	if (loaded && waiting)
		found_fault("mac80211", our_suites(), reload,
			    "ours is installed, but the stock one is still loaded");
	else if (present && !loaded)
		found_fault("mac80211", our_suites(),
			    "rebuild the kernel with our patch, or with CONFIG_MAC80211=m",
			    "the stock one is built into the kernel");
	else
		found_fault("mac80211", our_suites(), install, loaded ? "the stock one is loaded" :
			    exists ? "only the stock one is installed" : "modinfo finds none for this kernel");
	return "the stock mac80211 lacks the suite";
}

/* Returns whether there is anything to say of @module, which @suites need. */
static bool check_signature(const char *module, unsigned int suites, const char *reason)
{
	char signer[128];

	if (module_loaded(module) || !module_field(module, "signer", signer, sizeof(signer)) ||
	    (*signer && file_contains("/proc/keys", signer)))
		return false;
	if (!*signer)
		found_fault("signing", suites,
			    "sign it with an enrolled key; DKMS signs with /var/lib/dkms/mok.key",
			    "%s is unsigned, and %s refuses that", module, reason);
	else
		found_fault("signing", geteuid() ? 0 : suites,
			    "enrol the key, as in 'mokutil --import /var/lib/dkms/mok.pub', and reboot",
			    "%s is signed by '%s', %s", module, signer, geteuid() ?
			    "which only root can look up" : "which the kernel does not know");
	return true;
}

static void check_signatures(void)
{
	const char *reason = signatures_required();
	const struct lwc_wifi_suite *suite;
	bool faulty = false;

	if (!reason) {
		found_ok("signing", "the kernel takes unsigned modules");
		return;
	}
	for_each_of_our_suites(suite)
		faulty |= suite->module && check_signature(suite->module, suite_bit(suite), reason);
	faulty |= check_signature("mac80211", our_suites(), reason);
	if (!faulty)
		found_ok("signing", "%s asks for signatures, and no module lacks one", reason);
}

static const char *driver_of(const struct radio *radio)
{
	static char target[PATH_MAX];
	char link[160];

	snprintf(link, sizeof(link), "/sys/class/ieee80211/%.63s/device/driver", radio->name);
	return realpath(link, target) ? strrchr(target, '/') + 1 : "unknown driver";
}

/* One radio is enough for a suite.  @obstacle is what keeps mac80211 from offering it, or NULL. */
static void check_radios(const char *obstacle)
{
	static const char other[] = "use a radio whose driver takes mac80211's own ciphers, such as rt2800usb";
	struct radio radios[MAX_RADIOS], *radio;
	unsigned int lacking = our_suites();
	int count;
	const char *error = list_radios(radios, &count);

	if (error)
		found_fault("radio", lacking, "run this outside any sandbox that blocks netlink",
			    "cannot ask nl80211: %s", error);
	else if (!count)
		found_fault("radio", lacking, "plug one in, and load its driver", "there is none");
	for (radio = radios; radio < radios + count; radio++)
		lacking &= ~radio->suites;

	for (radio = radios; radio < radios + count; radio++) {
		const char *why = "its driver has a cipher list of its own", *cure = other;

		if (!radio->mac80211) {
			why = "it is FullMAC, and its firmware encrypts";
		} else if (obstacle) {
			why = obstacle;
			cure = "see to the findings above first";
		}
		if (radio->suites)
			found_ok("radio", "%s (%s) advertises %s", radio->name, driver_of(radio),
				 suite_names(radio->suites));
		if (radio->suites != our_suites())
			found_fault("radio", lacking, lacking ? cure : NULL, "%s (%s) cannot carry %s: %s",
				    radio->name, driver_of(radio), suite_names(~radio->suites), why);
	}
	check_keys(radios, count);
}

/* The suites that the program @name knows.  If it exists, @path is set. */
static unsigned int suites_of_program(const char *name, char path[PATH_MAX])
{
	const struct lwc_wifi_suite *suite;
	unsigned int suites = 0;

	if (!find_program(name, path)) {
		*path = 0;
		return 0;
	}
	for_each_of_our_suites(suite)
		suites |= file_contains(path, suite->name) ? suite_bit(suite) : 0;
	return suites;
}

/* One daemon is enough: a machine is an AP or a station. */
static void check_daemons(void)
{
	static const char install[] = "install lwcrypt-wifi, or 'make install'";
	struct daemon {
		const char *ours, *stock;
		unsigned int suites;
		char path[PATH_MAX];
	} daemons[] = {
		{ "lwcrypt-hostapd", "hostapd" }, { "lwcrypt-wpa_supplicant", "wpa_supplicant" }
	}, *daemon;
	unsigned int lacking = our_suites();

	for (daemon = daemons; daemon < daemons + ARRAY_SIZE(daemons); daemon++) {
		daemon->suites = suites_of_program(daemon->ours, daemon->path) ?:
				 suites_of_program(daemon->stock, daemon->path);
		lacking &= ~daemon->suites;
	}
	for (daemon = daemons; daemon < daemons + ARRAY_SIZE(daemons); daemon++) {
		if (daemon->suites)
			found_ok("daemon", "%s knows %s", daemon->path, suite_names(daemon->suites));
		if (!*daemon->path)
			found_fault("daemon", lacking, install, "there is no %s", daemon->stock);
		else if (daemon->suites != our_suites())
			found_fault("daemon", lacking, install, "%s does not know %s", daemon->path,
				    suite_names(~daemon->suites));
	}
}

static int status_main(int argc, char **argv)
{
	static const struct option options[] = {
		{ "json", no_argument, NULL, 'j' },
		{ "suite", required_argument, NULL, 's' },
		HELP_OPTION, { 0 }
	};
	const struct lwc_wifi_suite *asked = lwc_wifi_suite_named("HD-CCMP"), *suite;
	const char *obstacle;
	bool json = false, fips;
	int option;

	while ((option = next_option(argc, argv, options)) != -1) {
		if (option == 'j')
			json = true;
		else
			asked = lwc_wifi_suite_named(optarg);
	}
	if (!suite_bit(asked))
		usage_error("--suite takes one of %s", suite_names(our_suites()));
	if (optind < argc)
		usage_error("status takes no arguments");

	fips = check_fips();
	for_each_of_our_suites(suite)
		if (!fips)
			check_cipher(suite);
	check_next_key("ccmp", "CCMP");
	check_next_key("gcmp", "GCMP");
	obstacle = check_mac80211();
	check_signatures();
	check_radios(fips ? "the kernel is in FIPS mode" : obstacle);
	check_daemons();
	return print_findings(asked, json) ? EXIT_SUCCESS : EXIT_FAILURE;
}

const struct command status_command = {
	"status", "say whether our Wi-Fi suites can work here, and what to do if not",
	"usage: lwcrypt status [--suite NAME] [--json]\n\n"
	"Checks the ciphers, mac80211, module signing, the radios and the daemons.  For\n"
	"each key in use, it says whether the radio or the CPU does the work, and with\n"
	"whose code; that part alone needs root.  It changes nothing.  The exit status\n"
	"is 0 if the suite can work here, and 1 if it cannot.\n\n"
	"  --suite NAME  HD-CCMP, the default, or CHACHA20-POLY1305\n"
	"  --json        the same findings, for a program\n",
	status_main
};
