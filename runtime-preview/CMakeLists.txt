# Lua is part of the runtime's own library, with two calls redirected so that every run agrees: `^` goes to the runtime's
# power function, since those of C libraries differ in their last bits; and the seed of its hashes, which it would make
# from addresses and the time, is a constant.
set(lua_parts "${CMAKE_CURRENT_BINARY_DIR}/lua")
set(lua_object "${CMAKE_CURRENT_BINARY_DIR}/lua.o")
file(MAKE_DIRECTORY "${lua_parts}")
add_custom_command(OUTPUT "${lua_object}"
    COMMAND "${CMAKE_AR}" x "${lua_archive}"
    COMMAND "${CMAKE_OBJCOPY}" --redefine-sym _Z9luaS_hashPKcmj=roomwrightSeed lstate*.o
    COMMAND "${CMAKE_LINKER}" -r *.o -o "${lua_object}"
    COMMAND "${CMAKE_OBJCOPY}" --redefine-sym pow=roomwrightPow "${lua_object}"
    DEPENDS "${lua_archive}"
    WORKING_DIRECTORY "${lua_parts}")

file(GLOB sources CONFIGURE_DEPENDS */*.cpp)
roomwright_library(roomwright_runtime
    SOURCES ${sources}
    PUBLIC roomwright_core)
target_sources(roomwright_runtime PRIVATE "${lua_object}")
target_include_directories(roomwright_runtime SYSTEM PRIVATE ${lua_INCLUDE_DIRS})
target_compile_definitions(roomwright_runtime PRIVATE ROOMWRIGHT_VERSION="${PROJECT_VERSION}")
