"""Secrets, hashed in the form that Mosquitto's password file takes."""

import hashlib
import hmac
import secrets
from base64 import b64decode, b64encode

_ROUNDS = 101  # Mosquitto's default; enough, as each secret is 128 random bits


def hash_secret(secret: str, salt: bytes | None = None) -> str:
    salt = salt or secrets.token_bytes(12)
    digest = hashlib.pbkdf2_hmac("sha512", secret.encode(), salt, _ROUNDS)
    return f"$7${_ROUNDS}${b64encode(salt).decode()}${b64encode(digest).decode()}"


def secret_matches(secret: str, hashed: str) -> bool:
    return hmac.compare_digest(hashed, hash_secret(secret, b64decode(hashed.split("$")[3])))
