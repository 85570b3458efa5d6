# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
# Debian's packages and sources for any architecture.  A private apt directory
# in the cache does the work, so the system's apt state is never touched.

# deb_apt ARCH PROGRAM ARG...: run apt-get or apt-cache on the private directory.
deb_apt() {
	local dir=$CACHE/apt/$1

	"$2" -o "APT::Architecture=$1" -o "APT::Architectures=$1" \
		-o "Dir::Etc::SourceList=$dir/sources.list" -o Dir::Etc::SourceParts=- \
		-o Dir::Etc::Preferences=- -o Dir::Etc::PreferencesParts=- \
		-o "Dir::State=$dir" -o "Dir::State::status=$dir/status" \
		-o "Dir::Cache=$dir" -o Dir::Cache::pkgcache=pkgcache.bin \
		-o "APT::Sandbox::User=$(id -un)" -o Acquire::Languages=none \
		-o Acquire::Retries=3 -o Debug::NoLocking=1 "${@:3}"
}

# deb_update ARCH: fetch package lists from the Debian mirrors the system uses.
deb_update() {
	local dir=$CACHE/apt/$1

	mkdir -p "$dir"/{lists,archives}/partial
	touch "$dir/status"
	# shellcheck disable=SC2016 # These are apt's own placeholders.
	apt-get indextargets --no-release-info --format '$(REPO_URI) $(RELEASE) $(COMPONENT)' |
		awk '$2 ~ /^bookworm(-updates|-security)?$/ && $3 == "main" {
			print "deb " $0; print "deb-src " $0
		}' | sort -u >"$dir/sources.list"
	[[ -s $dir/sources.list ]] ||
		die "apt has no source for bookworm main; the guests need Debian 12's archive"
	say "fetching Debian's package lists for $1"
	logged "$dir/update.log" deb_apt "$1" apt-get --error-on=any update
	touch "$dir/.done"
}

# deb_ready ARCH: the lists are fetched once, so that versions stay put and a
# second run needs no network.
deb_ready() (
	mkdir -p "$CACHE/apt/$1"
	exec 9>"$CACHE/apt/$1/ready.lock"
	flock 9
	[[ -e $CACHE/apt/$1/.done ]] || deb_update "$1"
)

# deb_field ARCH PACKAGE FIELD: one field of the package's newest version.
deb_field() {
	deb_ready "$1"
	deb_apt "$1" apt-cache --no-all-versions show "$2" 2>/dev/null |
		sed -n "s/^$3: //p" | grep . ||
		die "Debian has no $2 for $1; enable bookworm-security in apt, then remove $CACHE/apt"
}

# deb_get ARCH ARG...: a download by apt-get.  Debian drops old versions, so a
# failure marks the lists as stale.
deb_get() {
	deb_ready "$1"
	deb_apt "$1" apt-get -qy "${@:2}" && return
	rm -f "$CACHE/apt/$1/.done"
	die "a download failed; check the network and run again, which refreshes the package lists"
}

# deb_unpack ARCH PACKAGE...: unpack these packages alone into this directory.
deb_unpack() {
	local deb

	deb_get "$1" download "${@:2}"
	for deb in ./*.deb; do
		dpkg -x "$deb" .
		rm "$deb"
	done
}

unpack_source() {
	deb_get amd64 source --download-only "$1"
	dpkg-source --no-check -x ./*.dsc source
}

# deb_source SOURCE BINARY: print the patched source tree that BINARY came from.
deb_source() {
	local version dir

	need dpkg-dev xz-utils
	version=$(deb_field amd64 "$2" Version)
	dir=$(cached "$1-source" unpack_source "$1=${version%+b[0-9]*}")
	echo "$dir/source"
}
