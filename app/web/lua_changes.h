// Included before each of Lua's sources. These are the two changes that runtime-preview/CMakeLists.txt makes to the
// native Lua.
#pragma once

extern "C" double roomwrightPow(double base, double exponent);

#define luai_numpow(L, a, b) ((void)(L), (b) == 2 ? (a) * (a) : roomwrightPow(a, b))
#define luai_makeseed(L) 0U
