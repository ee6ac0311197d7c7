"""The installer and the zip for Windows, built on Windows itself or on Debian through Wine."""
