// SPDX-License-Identifier: GPL-2.0-only

#include "key_checks.h"
#include "probe.h"
#include "software.h"

#define KERNEL "kernel"

static const char broken[] = "this cipher is broken; use CCMP";
static const char cheap[] = "it signs only a few management frames, so there is nothing to gain";

/* A suite of mac80211's.  With @advice, that holds wherever its key is. */
struct key_suite {
	uint32_t selector;
	const char *name, *algorithm, *advice;
};

/* Those that have no row in lwc_wifi_suites, since their frames are unlike CCMP's. */
static const struct key_suite other_suites[] = {
	{ 0x000fac01, "WEP-40", NULL, broken },
	{ 0x000fac05, "WEP-104", NULL, broken },
	{ 0x000fac02, "TKIP", NULL, broken },
	{ 0x000fac06, "BIP-CMAC-128", NULL, cheap },
	{ 0x000fac0d, "BIP-CMAC-256", NULL, cheap },
	{ 0x000fac0b, "BIP-GMAC-128", "gcm(aes)", cheap },
	{ 0x000fac0c, "BIP-GMAC-256", "gcm(aes)", cheap },
};

static struct key_suite suite_of(const struct key *key)
{
	const struct lwc_wifi_suite *suite = lwc_wifi_suite_selected(key->selector);
	size_t i;

	if (suite)
		return (struct key_suite){ key->selector, suite->name, suite->algorithm };
	for (i = 0; i < ARRAY_SIZE(other_suites); i++)
		if (other_suites[i].selector == key->selector)
			return other_suites[i];
	return (struct key_suite){ key->selector, "vendor-specific" };
}

/* mac80211 holds a transform even for a key that the radio has. */
static size_t keys_under(const char *algorithm, const struct key *keys, size_t count)
{
	size_t found = 0, i;

	for (i = 0; i < count; i++)
		found += !strcmp(suite_of(&keys[i]).algorithm ?: "", algorithm);
	return found;
}

/*
 * A key keeps the driver that it began with, and the kernel does not say which that was.  It
 * does count each driver's users, which settles it unless both sides have some.  A driver may
 * leave the list and keep its users, so ours must also have enough for all @key_count keys.
 * Returns our module, KERNEL, or NULL if it cannot be told.
 */
static const char *whose_code(const struct software *software, size_t key_count)
{
	if (!software->our_users)
		return KERNEL;
	if (!software->kernel_users && software->our_users >= key_count)
		return software->module;
	return NULL;
}

static void advise_on_software(struct key_finding *found, const struct software *software)
{
	const char *module = software->module;

	if (!module) {
		found->advice = "lwcrypt has no faster code for this suite";
	} else if (found->code == module) {
		found->advice = "it has our code already; 'lwcrypt speed' compares the other suites";
	} else if (software->next_is_ours) {
		found->advice = text_of("restart the daemon, since a key that was set before %s was loaded keeps the kernel's code",
					module);
		found->could_be_better = true;
	} else if (software->registered || module_loaded(module)) {
		found->advice = text_of("%s has nothing faster for this suite here", module);
	} else {
		found->advice = text_of("run 'modprobe %s' and restart the daemon; the module takes over only where it is faster",
					module);
		found->could_be_better = true;
	}
}

static const char *worker_of(const struct key_finding *found)
{
	if (found->key->in_radio)
		return "the radio does its work";
	if (!found->code)
		return "the CPU does its work; cannot tell with whose code, since ours and the kernel's are both in use";
	if (!strcmp(found->code, KERNEL))
		return "the CPU does its work, with the kernel's code";
	return text_of("the CPU does its work, with the code of %s", found->code);
}

static void check_key(const struct key *key, const struct key *keys, size_t count)
{
	struct key_suite suite = suite_of(key);
	struct key_finding found = { key, suite.name };
	struct software software = { 0 };

	if (!key->in_radio) {
		found.code = KERNEL;
		if (suite.algorithm) {
			software = software_for(suite.algorithm);
			found.code = whose_code(&software, keys_under(suite.algorithm, keys, count));
		}
	}
	if (suite.advice) {
		found.advice = suite.advice;
		found.could_be_better = suite.advice == broken;
	} else if (key->in_radio) {
		found.advice = "it costs the CPU nothing, so lwcrypt cannot make it faster";
	} else {
		advise_on_software(&found, &software);
	}
	found_key(&found, "%s (%s), %s %skey %u%s%s: %s", key->radio, key->interface, suite.name,
		  *key->peer ? "" : "group ", key->index, *key->peer ? " for " : "", key->peer,
		  worker_of(&found));
}

static void cannot_tell(const struct radio *radio, const char *reason, const char *cure)
{
	found_fault("key", 0, cure, "%s: cannot tell whether the radio or the CPU encrypts, since %s",
		    radio->name, reason);
}

static void check_keys_of(const struct radio *radio, const struct key *keys, size_t count)
{
	static const char look_up[] = "look the driver up in the manual, under 'Will it help my radio?'";
	static const struct {
		const char *reason, *cure;
	} obstacles[] = {
		[KEYS_NEED_ROOT] = { "only root can read debugfs", "run this as root" },
		[KEYS_NOT_MOUNTED] = { "debugfs is not mounted", "mount -t debugfs none " DEBUGFS },
		[KEYS_NOT_IN_KERNEL] = { "this kernel's mac80211 has no debugfs", look_up },
	};
	enum key_access access = access_to_keys(radio->name);
	bool any = false;
	size_t i;

	if (access != KEYS_SHOWN) {
		cannot_tell(radio, obstacles[access].reason, obstacles[access].cure);
		return;
	}
	for (i = 0; i < count; i++) {
		if (strcmp(keys[i].radio, radio->name))
			continue;
		any = true;
		if (keys[i].readable)
			check_key(&keys[i], keys, count);
		else
			cannot_tell(radio, "debugfs does not describe one of its keys", look_up);
	}
	if (!any)
		found_ok("key", "%s has no key in use", radio->name);
}

void check_keys(const struct radio *radios, int count)
{
	/* The findings point into it until the program ends. */
	static struct key *keys;
	size_t key_count = list_keys(&keys);
	const struct radio *radio;

	for (radio = radios; radio < radios + count; radio++) {
		if (radio->mac80211)
			check_keys_of(radio, keys, key_count);
		else
			found_ok("key", "%s is FullMAC, so the radio does the work of every key",
				 radio->name);
	}
}
