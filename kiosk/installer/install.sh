#!/bin/sh
# Installs Saizhuo for this user with no network: sh install.sh [--boot [console|off]]
here=$(dirname -- "$0")
for python in python@PYTHON@ python3 python; do
    if "$python" -c 'import sys; sys.exit("%d.%d" % sys.version_info[:2] != "@PYTHON@")' 2>/dev/null; then
        exec "$python" -B "$here/install.py" "$@"
    fi
done
found=$(python3 --version 2>/dev/null || echo "-")
echo "This pack needs Python @PYTHON@ (found: $found). Install it, or pack again with --python." >&2
echo "此安装包需要 Python @PYTHON@（本机：${found}）。请先安装，或用 --python 重新打包。" >&2
exit 1
