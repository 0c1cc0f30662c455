#include "core/model/names.h"

#include "core/base/limits.h"

#include <algorithm>
#include <numeric>
#include <utility>

namespace rw {
namespace {

bool isForbidden(char character)
{
    return static_cast<unsigned char>(character) < 0x20 || character == 0x7F
           || std::string_view("/\\:*?\"<>|").find(character) != std::string_view::npos;
}

bool isDeviceName(std::string_view name)
{
    const std::string stem = foldCase(name.substr(0, name.find('.')));
    if (stem.size() == 4 && (stem.starts_with("com") || stem.starts_with("lpt")))
        return stem[3] >= '1' && stem[3] <= '9';
    return stem == "con" || stem == "prn" || stem == "aux" || stem == "nul";
}

} // namespace

Result<> checkName(std::string_view name)
{
    if (name.empty())
        return fail("a name cannot be empty");
    if (findInvalidUtf8(name) != std::string_view::npos)
        return fail("a name must be UTF-8 text");
    if (name.size() > limits::nameBytes)
        return fail("the name '{}' is longer than the limit of {} bytes", name, limits::nameBytes);
    if (std::ranges::any_of(name, isForbidden))
        return fail("'{}' cannot be a name: names become file names, so leave out / \\ : * ? \" < > | and "
                    "control characters",
                    name);
    if (name.starts_with('.') || name.ends_with('.') || name.starts_with(' ') || name.ends_with(' '))
        return fail("'{}' cannot be a name: it starts or ends with a dot or a space", name);
    if (isDeviceName(name))
        return fail("'{}' cannot be a name: Windows keeps it for a device", name);
    return {};
}

std::string usableName(std::string_view wanted)
{
    constexpr std::size_t roomForNumber = 12;
    std::string name;
    for (wanted = trimmed(wanted); !wanted.empty() && name.size() < limits::nameBytes - roomForNumber;) {
        const std::size_t length = utf8Length(wanted);
        name += length == 0 || isForbidden(wanted[0]) ? "_" : wanted.substr(0, length);
        wanted.remove_prefix(std::max<std::size_t>(length, 1));
    }
    if (name.empty())
        return "unnamed";
    for (char* end : {&name.front(), &name.back()}) {
        if (*end == '.' || *end == ' ')
            *end = '_';
    }
    return isDeviceName(name) ? "_" + name : name;
}

const std::string* findIgnoringCase(const KeyAtOrAfter& keyFrom, std::string_view name)
{
    if (const std::string* same = keyFrom(std::string(name)); same && *same == name)
        return same;
    // Sorted keys are a tree of their beginnings, and only those that the name could start with are entered. Marks are
    // left out of that test, since one that is still to come can change the letter before it.
    const std::string folded = foldCase(name);
    const std::string bare = foldMarks(name);
    for (std::vector<std::string> starts{""}; !starts.empty();) {
        const std::string start = std::move(starts.back());
        starts.pop_back();
        for (const std::string* key = keyFrom(start); key && key->starts_with(start);) {
            if (*key == start && foldCase(start) == folded)
                return key;
            const std::size_t step =
                *key == start ? 0 : std::max<std::size_t>(utf8Length(key->substr(start.size())), 1);
            std::string longer = key->substr(0, start.size() + step);
            if (step > 0 && bare.starts_with(foldMarks(longer)))
                starts.push_back(longer);
            const std::string* next = keyFrom(step == 0 ? longer + '\0' : longer + '\xFF');
            key = next == key ? nullptr : next;
        }
    }
    return nullptr;
}

std::string unusedNameAmongMany(const std::string& wanted, const std::function<bool(const std::string&)>& taken)
{
    constexpr long long eachUpTo = 64;
    const auto nameOf = [&](long long number) { return number == 1 ? wanted : fmt::format("{}-{}", wanted, number); };
    long long used = 0;
    long long free = 1;
    while (taken(nameOf(free)))
        used = std::exchange(free, free < eachUpTo ? free + 1 : free * 2);
    while (free - used > 1) {
        const long long middle = std::midpoint(used, free);
        (taken(nameOf(middle)) ? used : free) = middle;
    }
    return nameOf(free);
}

std::string unusedName(const std::string& wanted, const std::function<bool(const std::string&)>& taken)
{
    std::string name = wanted;
    for (int number = 2; taken(name); ++number)
        name = fmt::format("{}-{}", wanted, number);
    return name;
}

} // namespace rw
