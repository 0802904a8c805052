from datetime import UTC, datetime, timedelta

import pytest
from cryptography import x509

from bunco_phones.certificate import lasting_certificate

TODAY = datetime(2027, 1, 15, tzinfo=UTC)


def made(folder, address="192.168.1.7", days=0):
    return lasting_certificate(folder, address, TODAY + timedelta(days=days)).read_bytes()


def test_it_has_what_an_iphone_asks_for(tmp_path):
    certificate = x509.load_pem_x509_certificate(made(tmp_path))
    extension = certificate.extensions.get_extension_for_class
    names = extension(x509.SubjectAlternativeName).value.get_values_for_type(x509.IPAddress)
    assert list(map(str, names)) == ["192.168.1.7"]
    assert x509.ExtendedKeyUsageOID.SERVER_AUTH in extension(x509.ExtendedKeyUsage).value
    assert (certificate.not_valid_after_utc - certificate.not_valid_before_utc).days <= 825


def test_it_is_kept_in_another_house_and_renewed_before_it_runs_out(tmp_path):
    first = made(tmp_path)
    assert made(tmp_path, "laptop.local", days=800) == first
    assert made(tmp_path, days=817) != first


@pytest.mark.parametrize("keep", [0, 0.2, 0.9])
def test_a_torn_one_is_replaced(tmp_path, keep):
    first = made(tmp_path)
    (tmp_path / "https.pem").write_bytes(first[: int(keep * len(first))])
    assert made(tmp_path).endswith(b"END PRIVATE KEY-----\n")
