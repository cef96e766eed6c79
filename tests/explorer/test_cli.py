import pytest

from explorer import cli


def flags_for(monkeypatch, *arguments, address="192.168.1.20"):
    calls = []
    monkeypatch.setattr("streamlit.web.cli.main", lambda flags, **_: calls.append(flags))
    monkeypatch.setattr("streamlit.net_util.get_internal_ip", lambda: address)
    monkeypatch.setattr("sys.argv", ["rbf-explorer", *arguments])
    cli.main()
    return " ".join(calls[0][2:])


def test_flags_pass_through_and_nothing_opens_the_network(monkeypatch):
    assert flags_for(monkeypatch, "--server.port", "8600") == "--server.port 8600"


def test_classroom_serves_every_interface_under_the_local_address(monkeypatch):
    flags = flags_for(monkeypatch, "--classroom", "--server.port", "8600")
    assert flags == "--server.address 0.0.0.0 --browser.serverAddress 192.168.1.20 --server.port 8600"


@pytest.mark.parametrize("address", [None, "127.0.0.1"])
def test_classroom_says_when_there_is_no_local_network(monkeypatch, capsys, address):
    flags_for(monkeypatch, "--classroom", address=address)
    assert "No local network" in capsys.readouterr().out
