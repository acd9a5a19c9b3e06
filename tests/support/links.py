import subprocess
import sys


def link_folder(link, target):
    """On Windows a symbolic link needs a privilege, and a junction needs none."""
    if sys.platform == "win32":
        subprocess.run(["cmd", "/c", "mklink", "/J", link, target], check=True)
    else:
        link.symlink_to(target)
