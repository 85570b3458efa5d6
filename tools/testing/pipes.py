# SPDX-License-Identifier: GPL-2.0-only
"""Refuse shell pipelines whose reader may stop before its input ends: pipes.py FILE...

The writer then dies of SIGPIPE, if it is the slower of the two, and under pipefail
so does the script.  Quoted text is searched too, since eval or a guest may run it.
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

COMMENT = re.compile(r'^[ \t]*#.*', re.MULTILINE)
# A pipe, any variables for the command, its name, and its arguments.  A quotation mark that
# has no partner on its line may end the string in which the pipeline stands.
READER = re.compile(r'''(?<![|\\])\|&?(?:\s|\\\n|\#[^\n]*\n)*
                        (?:\w+=\S*\s+)*(?P<name>\w+)(?=[\s)"';]|$)
                        (?=(?P<arguments>(?:'[^']*'|"[^"\n]*"|\\.|[^|;&)\n'"])*))''',
                    re.VERBOSE | re.DOTALL)
QUOTED = re.compile(r''''[^']*'|"[^"]*"''')

# For each command, the arguments with which it stops early, and what to write instead.
EARLY = {
    # With a negative count, it must read to the end.
    'head': (r'^(?!.*\s-[cn]\s*-\d)', 'use sed -n 1,Np, or give it a file'),
    'read': (r'', 'write read ... < <(COMMAND)'),
    'grep': (r'\s(-[a-zA-Z]*[qmlL]|--(quiet|silent|max-count|files-with))',
             'drop that option, and send the output to /dev/null or through sed -n 1p'),
    'sed': (r'''[\s\d/;{$'"][qQ]\d*\s*([;}'"]|$)''', 'use sed -n with p, and no q'),
    'awk': (r'^((?!\bEND\b).)*\bexit\b', 'set a variable, and exit in END'),
    'dd': (r'\scount=', 'give it a file'),
    'od': (r'\s(-[a-zA-Z]*N|--read-bytes)', 'give it a file'),
    'cmp': (r'\s(-[a-z]*n|--bytes)', 'give it a file'),
}


def faults(script: str) -> Iterator[tuple[int, str]]:
    """Yield the line and the message for each reader that may stop early."""
    script = COMMENT.sub('', script)
    for reader in READER.finditer(script):
        name, arguments = reader['name'], reader['arguments']
        if name not in EARLY:
            continue
        # Only sed and awk are told to stop from within a quoted program.
        if name not in ('sed', 'awk'):
            arguments = QUOTED.sub('', arguments)
        pattern, cure = EARLY[name]
        if re.search(pattern, arguments, re.DOTALL):
            yield (script.count('\n', 0, reader.start('name')) + 1,
                   f'{name} may stop reading, and kill the pipeline with SIGPIPE; {cure}')


def main() -> int:
    status = 0
    for path in sys.argv[1:]:
        for line, message in faults(Path(path).read_text(encoding='utf-8')):
            print(f'{path}:{line}: {message}')
            status = 1
    return status


if __name__ == '__main__':
    sys.exit(main())
