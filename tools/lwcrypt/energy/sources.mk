# SPDX-License-Identifier: GPL-2.0-only

ENERGY := $(wildcard tools/lwcrypt/energy/*/*.c)

# Each board's constants and counts go into the program, as { name, model, counts }.
BOARDS := $(basename $(sort $(wildcard tools/lwcrypt/energy/boards/*.model)))
$(call objects,tools/lwcrypt/energy/traffic/costs.c): $(O)/boards.inc
$(O)/boards.inc: $(BOARDS:=.model) $(BOARDS:=.csv)
	@mkdir -p $(@D)
	$(call brief,GEN)for board in $(BOARDS); do \
		echo "{ \"$${board##*/}\","; \
		for file in $$board.model $$board.csv; do \
			tr -d '\r' <$$file | sed 's/[\\"]/\\&/g; s/.*/"&\\n"/'; echo ,; \
		done; \
		echo '},'; \
	done >$@
