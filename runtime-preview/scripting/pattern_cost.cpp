#include "runtime-preview/scripting/lua_values.h"

#include <algorithm>
#include <array>

namespace rw::runtime {

namespace {

/// Where the class of characters that begins at a place ends: a character, `%a` or `[...]`.
std::size_t endOfClass(std::string_view pattern, std::size_t at)
{
    if (pattern[at] != '[')
        return std::min(at + (pattern[at] == '%' ? 2 : 1), pattern.size());
    at += pattern.substr(at).starts_with("[^") ? 2 : 1;
    // The first character of a set may be its closing bracket.
    for (bool isFirst = true; at < pattern.size() && (isFirst || pattern[at] != ']'); isFirst = false)
        at += pattern[at] == '%' ? 2 : 1;
    return std::min(at + 1, pattern.size());
}

/// The most characters of a class that the text has in a row.
double longestRun(lua_State* lua, lua_CFunction find, std::string_view text, std::string_view kind)
{
    std::array<std::optional<bool>, 256> belongs;
    std::size_t longest = 0;
    std::size_t run = 0;
    Sandbox::of(lua).charge(static_cast<double>(text.size() + 16 * kind.size()) / 16);
    for (const char& letter : text) {
        std::optional<bool>& known = belongs[static_cast<unsigned char>(letter)];
        if (!known.has_value()) {
            lua_pushcfunction(lua, find);
            lua_pushlstring(lua, &letter, 1);
            push(lua, {fmt::format("^{}?", kind)});
            lua_call(lua, 2, 2);
            known = lua_tointeger(lua, -1) == 1;
            lua_pop(lua, 2);
        }
        run = *known ? run + 1 : 0;
        longest = std::max(longest, run);
    }
    return static_cast<double>(longest);
}

} // namespace

void chargeForPattern(lua_State* lua, lua_CFunction find)
{
    std::size_t size = 0;
    const char* letters = luaL_checklstring(lua, 1, &size);
    const std::string pattern = textAt(lua, 2);
    const auto length = static_cast<double>(size);

    double steps = (pattern.starts_with('^') ? 1 : length + 1) * (1 + static_cast<double>(pattern.size()) / 16) / 256;
    std::vector<std::string_view> repeated;
    for (std::size_t at = 0; at < pattern.size();) {
        const std::string_view kind = std::string_view(pattern).substr(at, endOfClass(pattern, at) - at);
        at += kind.size();
        const char next = at < pattern.size() && kind != "(" && kind != ")" ? pattern[at] : ' ';
        if (kind == "%b" || (kind.size() == 2 && kind[0] == '%' && kind[1] >= '1' && kind[1] <= '9')) {
            steps *= length + 1;
            at += kind == "%b" ? 2 : 0;
        } else if (next == '*' || next == '+' || next == '-') {
            repeated.push_back(kind);
        } else if (next == '?') {
            steps *= 2;
        }
    }

    // Repeats share the text among them, and none is longer than the longest run of its class.
    constexpr double cheap = 200;
    double shares = 1;
    for (std::size_t count = 1; count <= repeated.size(); ++count)
        shares *= (length + static_cast<double>(count)) / static_cast<double>(count);
    if (steps * shares > cheap) {
        double runs = 1;
        for (const std::string_view kind : repeated)
            runs *= longestRun(lua, find, {letters, size}, kind) + 1;
        shares = std::min(shares, runs);
    }
    if (steps * shares > Sandbox::instructionBudget)
        refuse(lua, "this pattern could take too long on so long a text; match it in parts");
    Sandbox::of(lua).charge(steps * shares);
}

} // namespace rw::runtime
