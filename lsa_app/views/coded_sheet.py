"""The download of the visitor's own sheet with her themes added."""

from lsa_app.state.visitor import Visitor
from lsa_app.ui.downloads import download
from lsa_core.export.coded import coded_sheet
from lsa_core.export.sheets import table_fits_excel, to_csv, to_xlsx
from lsa_core.support.messages import _


def sheet_download(guest: Visitor) -> None:
    """Every row is coded, whatever the filter. A text too long for Excel's cells comes as CSV."""
    whole, definitions = guest.whole, guest.themes.definitions
    excel = table_fits_excel(whole.corpus)

    def make() -> bytes:
        sheet = coded_sheet(whole.themes(definitions))
        return to_xlsx(sheet, numbers_as_numbers=True) if excel else to_csv(sheet)

    download(
        _("Your sheet with themes"),
        "coded.xlsx" if excel else "coded.csv",
        make,
        help=_("Every original row and column, in order, with a column for each theme."),
    )
