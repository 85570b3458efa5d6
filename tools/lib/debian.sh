# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
# Debian's packages and sources for any architecture.  A private apt directory
# in the cache does the work, so the system's apt state is never touched.

# The suite that these functions read.  A caller that wants another makes it local.
DEB_SUITE=bookworm
DEB_KEYRING=/usr/share/keyrings/debian-archive-keyring.gpg

deb_dir() {
	echo "$CACHE/apt/$DEB_SUITE-$1"
}

# deb_apt ARCH PROGRAM ARG...: run apt-get or apt-cache on the private directory.
deb_apt() {
	local dir preferred=''

	dir=$(deb_dir "$1")
	[[ $DEB_SUITE != *-backports ]] || preferred=$DEB_SUITE
	"$2" -o "APT::Architecture=$1" -o "APT::Architectures=$1" \
		-o "APT::Default-Release=$preferred" \
		-o "Dir::Etc::SourceList=$dir/sources.list" -o Dir::Etc::SourceParts=/dev/null \
		-o Dir::Etc::Preferences=/dev/null -o Dir::Etc::PreferencesParts=/dev/null \
		-o "Dir::State=$dir" -o "Dir::State::status=$dir/status" \
		-o "Dir::Cache=$dir" -o Dir::Cache::pkgcache=pkgcache.bin \
		-o "APT::Sandbox::User=$(id -un)" -o Acquire::Languages=none \
		-o Acquire::Retries=3 -o Debug::NoLocking=1 "${@:3}"
}

# host_sources: "URL SUITE" for each source of the host's apt that is Debian's archive.
# shellcheck disable=SC2016 # These are apt's own placeholders.
host_sources() {
	apt-get indextargets --format '$(REPO_URI) $(RELEASE)' 'Origin: Debian' 'Component: main' |
		grep -v '^cdrom:' && return
	# Until apt has its lists it knows no origins, but Debian's suites go by the host's name.
	[[ $(host_release ID) == debian ]] || return 0
	apt-get indextargets --no-release-info --format '$(REPO_URI) $(RELEASE)' 'Component: main' |
		grep -E "/debian(-security)?/ $(host_release VERSION_CODENAME)(-security)?$" || true
}

# bootstrap_sources: the same for mmdebstrap's default, which it writes before it fetches anything.
bootstrap_sources() {
	need mmdebstrap
	# shellcheck disable=SC2016 # For the hook's shell.
	mmdebstrap --mode=chrootless --skip=check/chrootless --variant=extract \
		--setup-hook='sed "s/^/source: /" "$1/etc/apt/sources.list" >&2; false' \
		bookworm /dev/null 2>&1 | awk '$1 == "source:" { print $(NF - 2), $(NF - 1) }' || true
}

# deb_mirrors: print the URL of Debian's archive and, if known, that of its security updates.
deb_mirrors() {
	local sources

	sources=$(host_sources)
	if [[ ! $sources && ${LWCRYPT_MIRROR:-} ]]; then
		[[ $LWCRYPT_MIRROR =~ ^[a-z+]+:/[^\ ]+(\ +[a-z+]+:/[^\ ]+)?$ ]] ||
			die "LWCRYPT_MIRROR is the URL of a Debian mirror, and then perhaps that of its" \
				"security updates; it is not '$LWCRYPT_MIRROR'"
		echo "$LWCRYPT_MIRROR"
		return
	fi
	[[ $sources ]] || sources=$(bootstrap_sources)
	awk '{ kind = $2 ~ /-security$/ } !(kind in url) { url[kind] = $1 }
		END { print url[0], url[1]; exit !url[0] }' <<<"$sources" ||
		die "no mirror of Debian's archive is known; set LWCRYPT_MIRROR to the URL of one"
}

# deb_sources [ARCH]: a sources.list for the suite, with its updates.
deb_sources() {
	local base=${DEB_SUITE%-backports} mirrors archive security

	mirrors=$(deb_mirrors)
	read -r archive security <<<"$mirrors"
	# This suite names the architecture but has no packages for it, which is an error to apt.
	[[ $base-${1:-} != bullseye-armhf ]] || security=''
	{
		echo "$archive $base"
		echo "$archive $base-updates"
		[[ ! $security ]] || echo "$security $base-security"
		[[ $base == "$DEB_SUITE" ]] || echo "$archive $DEB_SUITE"
	} | sed "s|.*|deb [signed-by=$DEB_KEYRING] & main|; p; s/^deb/deb-src/"
}

# deb_update ARCH: fetch the package lists.
deb_update() {
	local dir

	dir=$(deb_dir "$1")
	mkdir -p "$dir"/{lists,archives}/partial
	touch "$dir/status"
	[[ -e $DEB_KEYRING ]] || need debian-archive-keyring
	deb_sources "$1" >"$dir/sources.list"
	say "fetching the package lists of Debian's $DEB_SUITE for $1"
	deb_apt "$1" apt-get -qq --error-on=any update >&2 ||
		die "cannot fetch them; check the network, and the mirror in $dir/sources.list," \
			"which is apt's own or else LWCRYPT_MIRROR"
	touch "$dir/.done"
}

# deb_ready ARCH: the lists are fetched once, so that versions stay put and a
# second run needs no network.
deb_ready() (
	dir=$(deb_dir "$1")
	mkdir -p "$dir"
	exec 9>"$dir/ready.lock"
	flock 9
	[[ -e $dir/.done ]] || deb_update "$1"
)

# deb_lists ARCH: what stands for the versions of all packages in a cache key.
deb_lists() {
	deb_ready "$1"
	cat "$(deb_dir "$1")"/lists/*Release | digest
}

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
	rm -f "$(deb_dir "$1")/.done"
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

# deb_closure ARCH PACKAGE...: NAME=VERSION for these packages and all that they depend on.
deb_closure() {
	deb_ready "$1"
	deb_apt "$1" apt-get --simulate --no-install-recommends install "${@:2}" |
		sed -n 's/^Inst \([^ :]*\)[^(]*(\([^ ]*\).*/\1=\2/p' | sort | grep . ||
		die "Debian's $DEB_SUITE cannot supply ${*:2} for $1"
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
