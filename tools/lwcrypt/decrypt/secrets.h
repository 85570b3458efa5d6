/* SPDX-License-Identifier: GPL-2.0-only */
/* Each gives @wifi one kind of secret, or ends the program with the reason. */
#ifndef LWC_SECRETS_H
#define LWC_SECRETS_H

#include "state.h"

void read_passphrase_file(struct wifi *wifi, const char *path);
void prompt_for_passphrase(struct wifi *wifi);
void read_pmk_file(struct wifi *wifi, const char *path);
void read_tk_file(struct wifi *wifi, const char *path);

#endif
