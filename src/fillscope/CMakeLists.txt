fillscope_room(base LINKS Threads::Threads)
fillscope_room(board USES base)
fillscope_room(formats USES board LINKS nlohmann_json::nlohmann_json)
fillscope_room(trace USES board LINKS nlohmann_json::nlohmann_json PkgConfig::zstd)

fillscope_room(algorithms USES trace)
fillscope_room(replay USES trace)
fillscope_room(analysis USES replay)
