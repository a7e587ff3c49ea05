from graphlib import TopologicalSorter

import grimp


def test_no_module_imports_itself_through_others_even_for_type_checking():
    graph = grimp.build_graph("bot", "cogs", "games", "render", cache_dir=None)

    imports = {name: graph.find_modules_directly_imported_by(name) for name in graph.modules}

    assert len(list(TopologicalSorter(imports).static_order())) > 300
