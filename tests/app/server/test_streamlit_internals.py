from unittest.mock import Mock

import pytest

from lsa_app.server.streamlit_internals import Server, UnsupportedStreamlitError


def test_a_missing_private_name_is_an_error_that_names_it(caplog):
    runtime = Mock()
    del runtime.media_file_mgr._storage
    with pytest.raises(UnsupportedStreamlitError):
        Server(runtime)
    assert "media_file_mgr._storage" in caplog.text
