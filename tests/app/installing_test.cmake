# Installs the build into a scratch prefix, and uses it from there as a designer and as a game's programmer would.

set(scratch "${BUILD}/installing")
file(REMOVE_RECURSE "${scratch}")
file(MAKE_DIRECTORY "${scratch}")

# expect(<pattern> <command>...): the command succeeds, and prints something that fits.
function(expect pattern)
    execute_process(COMMAND ${ARGN} WORKING_DIRECTORY "${scratch}" RESULT_VARIABLE status OUTPUT_VARIABLE out ERROR_VARIABLE err)
    if(NOT status EQUAL 0 OR NOT out MATCHES "${pattern}")
        message(FATAL_ERROR "${ARGN}\nexited with ${status}, and should have printed ${pattern}:\n${out}${err}")
    endif()
endfunction()

expect("roomwright.desktop" ${CMAKE_COMMAND} --install "${BUILD}" --prefix "${scratch}/usr")
expect(".*" usr/bin/roomwright new game --template top-down)
expect("fetch_the_sword" usr/bin/roomwright -C game playtest)
expect("[.]SS site attach SITE A SIDE B" gzip -dc usr/share/man/man1/roomwright.1.gz)

file(WRITE "${scratch}/complete" [[
source usr/share/bash-completion/completions/roomwright
COMP_WORDS=(roomwright "$@") COMP_CWORD=$#
_roomwright
echo -n "${COMPREPLY[*]}"
]])
expect("^play playtest$" bash complete pla)
expect("^attach$" bash complete -C game site att)
expect("^--format$" bash complete export --fo)
expect("^tmx tmj$" bash complete export --format tm)

expect("Build files" ${CMAKE_COMMAND} -S usr/share/doc/libroomwright-dev/examples/step-a-game -B example -G "${GENERATOR}"
       "-DCMAKE_PREFIX_PATH=${scratch}/usr" "-DCMAKE_CXX_COMPILER=${COMPILER}" "-DCMAKE_CXX_FLAGS=${FLAGS}")
expect("step-a-game" ${CMAKE_COMMAND} --build example)
expect("frame 120: the player is at [0-9]" example/step-a-game game)
file(REMOVE_RECURSE "${scratch}")
