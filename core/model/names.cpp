#include "core/model/names.h"

#include "core/base/limits.h"

#include <algorithm>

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

std::string unusedName(const std::string& wanted, const std::function<bool(const std::string&)>& taken)
{
    std::string name = wanted;
    for (int number = 2; taken(name); ++number)
        name = fmt::format("{}-{}", wanted, number);
    return name;
}

} // namespace rw
