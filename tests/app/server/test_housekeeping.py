from unittest.mock import Mock

from lsa_app.server.housekeeping import Housekeeper


def keeper_of(sessions):
    """Nobody is connected. Deleting from `sessions` lets one expire."""
    server = Mock(session=sessions.get, is_connected=lambda _key: False)
    keeper = Housekeeper(server, Mock(discard_files=lambda _absent: False))
    for key in sessions:
        keeper.note_run(key)
    return keeper, server


def test_a_session_that_is_missing_for_one_round_is_kept():
    keeper, server = keeper_of(sessions := {"a": "first"})
    for _reconnection in range(2):
        del sessions["a"]
        keeper.sweep()
        sessions["a"] = "first"
        keeper.sweep()
    server.empty.assert_not_called()


def test_a_failure_is_logged_spares_the_others_and_is_tried_again(caplog):
    keeper, server = keeper_of(sessions := {"a": "first", "b": "second"})
    server.empty.side_effect = [OSError, None, None]
    sessions.clear()
    for _round in range(4):
        keeper.sweep()
    failed, other, again = (call.args[0] for call in server.empty.call_args_list)
    assert failed == again != other
    assert "Clean-up failed" in caplog.text
