worker: mazehost run
