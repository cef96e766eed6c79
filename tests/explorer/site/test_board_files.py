import re

from explorer.site.pages import add_board


def test_the_site_has_every_module_that_its_modules_import_and_no_declarations(tmp_path):
    add_board(tmp_path)
    imported = {
        (module.parent / name).resolve()
        for module in tmp_path.glob("board/**/*.js")
        for name in re.findall(r' from "(\.[^"]+)";', module.read_text("utf-8"))
    }
    assert len(imported) > 50
    assert [path for path in imported if not path.exists()] == []
    assert not list(tmp_path.rglob("*.ts"))
