// SPDX-License-Identifier: GPL-2.0-only
/* lwcrypt status: whether HD-CCMP can work here, and what to do if not. */

#include <stdarg.h>
#include <sys/utsname.h>
#include <unistd.h>

#include "probe.h"
#include "radios.h"

#define OUR_VERSION "hd-ccmp"

/* A note stands in nothing's way. */
enum state { OK, NOTE, PROBLEM };

static struct finding {
	const char *check, *cure;
	enum state state;
	char detail[PATH_MAX + 256];
} findings[MAX_RADIOS + 8];
static size_t count;

static void __attribute__((__format__(printf, 4, 5)))
find(const char *check, enum state state, const char *cure, const char *format, ...)
{
	struct finding *finding = &findings[count++];
	va_list args;

	*finding = (struct finding){ check, cure, state };
	va_start(args, format);
	vsnprintf(finding->detail, sizeof(finding->detail), format, args);
	va_end(args);
}

static void check_cipher(void)
{
	struct utsname system;
	char driver[160];

	uname(&system);
	if (find_driver("ccm(hd)", driver))
		find("cipher", OK, NULL, "ccm(hd) is loaded, as %s", driver);
	else if (find_module("ccm(hd)", driver))
		find("cipher", OK, NULL, "ccm(hd) loads %s", driver);
	else
		find("cipher", PROBLEM, "install the kernel's headers, and lwcrypt-dkms or 'make install'",
		     "Linux %s has no ccm(hd)", system.release);
}

/* Returns whether the mac80211 in use, or else the one that would load, is ours. */
static bool check_mac80211(void)
{
	static const char install[] =
		"install the kernel's linux-source, and lwcrypt-mac80211-dkms or 'make install-mac80211'; then reboot";
	char running[64], installed[64];
	bool exists = module_field("mac80211", "version", installed, sizeof(installed));
	bool waiting = strstr(installed, OUR_VERSION), loaded = module_loaded("mac80211");

	read_line(running, sizeof(running), "/sys/module/mac80211/version");
	if (strstr(running, OUR_VERSION))
		find("mac80211", OK, NULL, "ours is loaded%s",
		     waiting || !loaded ? "" : ", but not installed, so a reboot brings back the stock one");
	else if (loaded && waiting)
		find("mac80211", PROBLEM, "reboot, or unload the Wi-Fi driver and mac80211 and load them again",
		     "ours is installed, but the stock one is still loaded");
	else if (!loaded && !access("/sys/module/mac80211", F_OK))
		find("mac80211", PROBLEM, "rebuild the kernel with our patch, or with CONFIG_MAC80211=m",
		     "the stock one is built into the kernel");
	else if (waiting)
		find("mac80211", OK, NULL, "ours is installed, and not loaded yet");
	else
		find("mac80211", PROBLEM, install, loaded ? "the stock one is loaded" :
		     exists ? "only the stock one is installed" : "modinfo finds none for this kernel");
	return findings[count - 1].state == OK;
}

static void check_signatures(void)
{
	static const char * const modules[] = { "lwcrypt_hd", "mac80211" };
	const char *reason = signatures_required();
	size_t before = count, i;
	char signer[128];

	for (i = 0; reason && i < ARRAY_SIZE(modules); i++) {
		if (module_loaded(modules[i]) ||
		    !module_field(modules[i], "signer", signer, sizeof(signer)))
			continue;
		if (!*signer)
			find("signing", PROBLEM, "sign it with an enrolled key; DKMS signs with /var/lib/dkms/mok.key",
			     "%s is unsigned, and %s refuses that", modules[i], reason);
		else if (!file_contains("/proc/keys", signer))
			find("signing", geteuid() ? NOTE : PROBLEM,
			     "enrol the key, as in 'mokutil --import /var/lib/dkms/mok.pub', and reboot",
			     "%s is signed by '%s', %s", modules[i], signer, geteuid() ?
			     "which only root can look up" : "which the kernel does not know");
	}
	if (count == before && reason)
		find("signing", OK, NULL, "%s asks for signatures, and no module lacks one", reason);
	else if (count == before)
		find("signing", OK, NULL, "the kernel takes unsigned modules");
}

static const char *driver_of(const struct radio *radio)
{
	static char target[PATH_MAX];
	char link[160];

	snprintf(link, sizeof(link), "/sys/class/ieee80211/%.63s/device/driver", radio->name);
	return realpath(link, target) ? strrchr(target, '/') + 1 : "unknown driver";
}

static void check_radios(bool ours)
{
	static const char other[] = "use a radio whose driver takes mac80211's own ciphers, such as ath9k";
	struct radio radios[MAX_RADIOS], *radio;
	int n = list_radios(radios), i;
	enum state unable = PROBLEM;

	if (n < 0)
		find("radio", PROBLEM, "run this outside any sandbox that blocks netlink",
		     "cannot ask nl80211: %s", strerror(-n));
	if (!n)
		find("radio", PROBLEM, "plug one in, and load its driver", "there is none");
	for (i = 0; i < n; i++)
		if (radios[i].hd_ccmp)
			unable = NOTE;

	for (radio = radios; radio < radios + (n > 0 ? n : 0); radio++) {
		const char *why = "its driver has a cipher list of its own", *cure = other;

		if (!radio->mac80211) {
			why = "it is FullMAC, and its firmware encrypts";
		} else if (!ours) {
			why = "the stock mac80211 lacks the suite";
			cure = "see to mac80211 first";
		}
		if (radio->hd_ccmp)
			find("radio", OK, NULL, "%s (%s) advertises HD-CCMP", radio->name, driver_of(radio));
		else
			find("radio", unable, unable == PROBLEM ? cure : NULL, "%s (%s) cannot: %s",
			     radio->name, driver_of(radio), why);
	}
}

/* One daemon is enough: a machine is an AP or a station. */
static void check_daemons(void)
{
	static const char * const names[] = { "lwcrypt-hostapd", "lwcrypt-wpa_supplicant" };
	char paths[2][PATH_MAX];
	bool knows[2];
	size_t i;

	for (i = 0; i < 2; i++)
		knows[i] = (find_program(names[i], paths[i]) && file_contains(paths[i], "HD-CCMP")) ||
			   (find_program(strchr(names[i], '-') + 1, paths[i]) &&
			    file_contains(paths[i], "HD-CCMP"));
	for (i = 0; i < 2; i++) {
		if (knows[i])
			find("daemon", OK, NULL, "%s knows HD-CCMP", paths[i]);
		else
			find("daemon", knows[!i] ? NOTE : PROBLEM, "install lwcrypt-wifi, or 'make install'",
			     access(paths[i], X_OK) ? "there is no %s" : "%s does not know HD-CCMP",
			     access(paths[i], X_OK) ? strchr(names[i], '-') + 1 : paths[i]);
	}
}

static const char * const state_names[] = { "ok", "note", "problem" };

static void print_text(bool ready)
{
	const struct finding *f;

	for (f = findings; f < findings + count; f++) {
		printf("%-7s  %-8s  %s\n", state_names[f->state], f->check, f->detail);
		if (f->cure && (f + 1 == findings + count || f[1].cure != f->cure))
			printf("%19sCure: %s\n", "", f->cure);
	}
	puts(ready ? "HD-CCMP can work here." : "HD-CCMP cannot work here yet.");
}

static void print_json(bool ready)
{
	const struct finding *f;

	printf("{\"version\": 1, \"ready\": %s, \"checks\": [", ready ? "true" : "false");
	for (f = findings; f < findings + count; f++) {
		printf("%s\n  {\"check\": \"%s\", \"state\": \"%s\", \"detail\": ",
		       f > findings ? "," : "", f->check, state_names[f->state]);
		json_string(f->detail);
		fputs(", \"cure\": ", stdout);
		if (f->cure)
			json_string(f->cure);
		fputs(f->cure ? "}" : "null}", stdout);
	}
	puts("\n]}");
}

static int status_main(int argc, char **argv)
{
	static const struct option options[] = { { "json", no_argument, NULL, 'j' }, HELP_OPTION, { 0 } };
	bool json = false, ready = true, ours;
	size_t i;

	while (next_option(argc, argv, options) != -1)
		json = true;
	if (optind < argc)
		usage_error("status takes no arguments");

	check_cipher();
	ours = check_mac80211();
	check_signatures();
	check_radios(ours);
	check_daemons();
	for (i = 0; i < count; i++)
		ready &= findings[i].state != PROBLEM;
	(json ? print_json : print_text)(ready);
	return ready ? EXIT_SUCCESS : EXIT_FAILURE;
}

const struct command status_command = {
	"status", "say whether HD-CCMP can work here, and what to do if not",
	"usage: lwcrypt status [--json]\n\n"
	"Checks the cipher module, mac80211, module signing, the radios and the daemons.\n"
	"It changes nothing, and needs no root.  The exit status is 0 if HD-CCMP can\n"
	"work here, and 1 if it cannot.\n\n"
	"  --json  the same findings, for a program\n",
	status_main
};
