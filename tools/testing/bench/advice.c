// SPDX-License-Identifier: GPL-2.0-only
/* The advice of "lwcrypt speed" for made-up times: speed-advice KERNEL-CCMP OUR-CCMP CHACHA */

#include <stdlib.h>

#include "../../lwcrypt/speed/advice.h"

int main(int argc, char **argv)
{
	speed_advise(stdout, atof(argv[1]), atof(argv[2]), atof(argv[3]));
	return 0;
}
