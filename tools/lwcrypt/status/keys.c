// SPDX-License-Identifier: GPL-2.0-only

#include <errno.h>
#include <glob.h>
#include <limits.h>
#include <linux/magic.h>
#include <sys/vfs.h>
#include <unistd.h>

#include "keys.h"

#define RADIOS DEBUGFS "/ieee80211"

/* In mac80211's key.h. */
#define KEY_FLAG_UPLOADED_TO_HARDWARE 1

static bool read_key(const char *dir, struct key *key)
{
	char flags[16], index[16], suite[16], link[PATH_MAX], target[128] = "";
	unsigned int oui[3], type;

	if (!read_line(flags, sizeof(flags), "%s/flags", dir) ||
	    !read_line(index, sizeof(index), "%s/keyidx", dir) ||
	    !read_line(suite, sizeof(suite), "%s/algorithm", dir) ||
	    /* Despite its name, this one holds the interface's name. */
	    !read_line(key->interface, sizeof(key->interface), "%s/ifindex", dir) ||
	    sscanf(suite, "%2x-%2x-%2x:%u", &oui[0], &oui[1], &oui[2], &type) != 4)
		return false;
	key->in_radio = strtoul(flags, NULL, 16) & KEY_FLAG_UPLOADED_TO_HARDWARE;
	key->index = strtoul(index, NULL, 10);
	key->selector = oui[0] << 24 | oui[1] << 16 | oui[2] << 8 | type;

	snprintf(link, sizeof(link), "%s/station", dir);
	if (readlink(link, target, sizeof(target) - 1) > 0 && strrchr(target, '/'))
		snprintf(key->peer, sizeof(key->peer), "%s", strrchr(target, '/') + 1);
	return true;
}

size_t list_keys(struct key **keys)
{
	size_t count = 0, i;
	glob_t dirs;

	*keys = NULL;
	if (glob(RADIOS "/*/keys/*", 0, NULL, &dirs))
		return 0;
	*keys = calloc(dirs.gl_pathc, sizeof(**keys));
	if (!*keys)
		fail("out of memory");
	for (i = 0; i < dirs.gl_pathc; i++) {
		const char *dir = dirs.gl_pathv[i], *radio = dir + strlen(RADIOS "/");
		struct key key = { 0 };

		snprintf(key.radio, sizeof(key.radio), "%.*s", (int)strcspn(radio, "/"), radio);
		key.readable = read_key(dir, &key);
		/* A key may be replaced while we look. */
		if (!access(dir, F_OK))
			(*keys)[count++] = key;
	}
	globfree(&dirs);
	return count;
}

enum key_access access_to_keys(const char *radio)
{
	char dir[PATH_MAX];
	struct statfs mounted;

	snprintf(dir, sizeof(dir), RADIOS "/%s/keys", radio);
	if (!access(dir, R_OK))
		return KEYS_SHOWN;
	if (errno == EACCES)
		return KEYS_NEED_ROOT;
	if (!statfs(DEBUGFS, &mounted) && mounted.f_type != DEBUGFS_MAGIC)
		return KEYS_NOT_MOUNTED;
	return KEYS_NOT_IN_KERNEL;
}
