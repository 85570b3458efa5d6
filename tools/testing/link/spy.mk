# SPDX-License-Identifier: GPL-2.0-only
# The Kbuild file of hwsim with its spy, whose sources are radio*.c and hwsim_spy.c.

radio := $(patsubst $(src)/%.c,%.o,$(wildcard $(src)/radio*.c))
diverted := alloc_hw_nm register_hw unregister_hw rx_irqsafe

obj-m := mac80211_hwsim.o
mac80211_hwsim-y := $(radio) hwsim_spy.o
$(foreach object,$(radio),$(eval CFLAGS_$(object) := \
	$(foreach name,$(diverted),-Dieee80211_$(name)=spy_$(name))))

# probe FILE,FUNCTION,WORD,MACRO: define MACRO if WORD is in that function's head.
probe = $(shell grep -A2 '$2' $(MAC80211)/$1 | grep -q $3 && echo -D$4)
CFLAGS_hwsim_spy.o := -I$(MAC80211) \
	$(call probe,driver-ops.h,drv_net_fill_forward_path,sdata,HAVE_FORWARDING) \
	$(call probe,key.c,^ieee80211_gtk_rekey_add,key_data,REKEY_TAKES_BYTES) \
	$(call probe,key.c,^ieee80211_gtk_rekey_add,link_id,REKEY_TAKES_LINK)
