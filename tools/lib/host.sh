# SPDX-License-Identifier: GPL-2.0-only
# shellcheck shell=bash
# What kind of machine this is, and installing its packages.  common.sh loads this.

# host_release FIELD: as os-release(5) has it.
host_release() (
	# shellcheck source=/dev/null
	. "${LWCRYPT_OS_RELEASE:-/etc/os-release}" 2>/dev/null || true
	echo "${!1:-}"
)

host_arch() {
	dpkg --print-architecture 2>/dev/null || uname -m
}

# host_is SUITE: whether this is that release of Debian.
host_is() {
	[[ $(host_release VERSION_CODENAME) == "$1" ]]
}

# host_check: refuse a machine on which installing packages would lead nowhere.
host_check() {
	case $(host_release ID)-$(host_release VERSION_ID) in
	debian-? | debian-1[01] | ubuntu-1?.* | ubuntu-2[0-3].*) ;;
	*) command -v apt-get >/dev/null && command -v dpkg-query >/dev/null && return ;;
	esac
	die "this needs Debian 12 or later, or Ubuntu 24.04 or later, and the host is" \
		"'$(host_release PRETTY_NAME)'; use tools/vm/Containerfile"
}

# need PACKAGE...: install those of these Debian packages that are missing.
need() {
	local package missing=() root=()

	[[ ${LWCRYPT_INSTALL:-yes} == @(yes|no) ]] ||
		die "LWCRYPT_INSTALL is yes or no, not '$LWCRYPT_INSTALL'"
	for package; do
		[[ $(dpkg-query -Wf '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
			missing+=("$package")
	done
	((${#missing[@]})) || return 0

	host_check
	((!EUID)) || root=(sudo)
	if [[ ${LWCRYPT_INSTALL:-} == no ]] || ! command -v "${root[0]:-env}" >/dev/null; then
		die "packages are missing; as root, run: apt-get install ${missing[*]}"
	fi
	say "installing missing packages: ${missing[*]}"
	# Test suites run side by side, and apt gives up on a lock that another holds.
	mkdir -p "$CACHE"
	root=(flock "$CACHE/packages.lock" "${root[@]}" env DEBIAN_FRONTEND=noninteractive)
	"${root[@]}" apt-get -qq update >&2 || say "apt-get update failed; trying the old lists"
	"${root[@]}" apt-get -qq install --no-install-recommends -o DPkg::Lock::Timeout=600 \
		"${missing[@]}" >/dev/null </dev/null ||
		die "cannot install packages; as root, run: apt-get install ${missing[*]}"
}
