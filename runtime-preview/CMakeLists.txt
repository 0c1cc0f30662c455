roomwright_library(roomwright_runtime
    SOURCES
        engine/engine.cpp engine/level.cpp
        gameplay/player_control.cpp gameplay/start.cpp
        physics/movement.cpp physics/sweep.cpp
    PUBLIC roomwright_core)
