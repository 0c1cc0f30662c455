#include "core/geometry/portable_math.h"
#include "runtime-preview/scripting/game_api.h"

#include <cmath>

namespace rw::runtime {

namespace {

template <double (*function)(double)>
int ofOneNumber(lua_State* lua)
{
    lua_pushnumber(lua, function(luaL_checknumber(lua, 1)));
    return 1;
}

double tangent(double radians)
{
    return portable::sin(radians) / portable::cos(radians);
}

double arcSine(double sine)
{
    return portable::atan2(sine, std::sqrt((1 - sine) * (1 + sine)));
}

double arcCosine(double cosine)
{
    return portable::atan2(std::sqrt((1 - cosine) * (1 + cosine)), cosine);
}

int arcTangent(lua_State* lua)
{
    return give(lua, Value{portable::atan2(luaL_checknumber(lua, 1), luaL_optnumber(lua, 2, 1))});
}

int logarithm(lua_State* lua)
{
    const double number = luaL_checknumber(lua, 1);
    if (lua_isnoneornil(lua, 2))
        return give(lua, Value{portable::log(number)});
    const double base = luaL_checknumber(lua, 2);
    const double power = portable::log(number) / portable::log(base);
    return give(lua, Value{portable::pow(base, std::round(power)) == number ? std::round(power) : power});
}

int drawRandom(lua_State* lua)
{
    Random& random = Sandbox::of(lua).random ? *Sandbox::of(lua).random : gameOf(lua).state.random;
    if (lua_gettop(lua) == 0)
        return give(lua, Value{random.real()});
    const lua_Integer low = lua_gettop(lua) > 1 ? luaL_checkinteger(lua, 1) : 1;
    const lua_Integer high = luaL_checkinteger(lua, std::min(lua_gettop(lua), 2));
    if (low > high)
        refuse(lua, "there is no number from {} to {}", low, high);
    const std::uint64_t count = static_cast<std::uint64_t>(high) - static_cast<std::uint64_t>(low) + 1;
    return give(lua, Value{static_cast<long long>(static_cast<std::uint64_t>(low)
                                                  + (count == 0 ? random.next() : random.below(count)))});
}

} // namespace

void pushMathLibrary(lua_State* lua)
{
    lua_pushcfunction(lua, luaopen_math);
    lua_call(lua, 0, 1);
    for (const char* name : {"randomseed", "cosh", "sinh", "tanh", "pow", "log10", "frexp", "ldexp"}) {
        lua_pushnil(lua);
        lua_setfield(lua, -2, name);
    }
    addFunctions(lua, {{{"sin", ofOneNumber<portable::sin>},
                        {"cos", ofOneNumber<portable::cos>},
                        {"tan", ofOneNumber<tangent>},
                        {"asin", ofOneNumber<arcSine>},
                        {"acos", ofOneNumber<arcCosine>},
                        {"atan", arcTangent},
                        {"atan2", arcTangent},
                        {"exp", ofOneNumber<portable::exp>},
                        {"log", logarithm},
                        {"random", drawRandom}}});
}

} // namespace rw::runtime

/// The build has Lua's `^` call this in place of the C library's.
extern "C" double roomwrightPow(double base, double exponent)
{
    return rw::portable::pow(base, exponent);
}
