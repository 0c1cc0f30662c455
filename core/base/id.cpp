#include "core/base/id.h"

#include "core/base/random.h"

#include <fmt/core.h>

#include <charconv>
#include <random>

namespace rw {
namespace {

/// Never zero, which means none.
Id mixed(std::uint64_t bits)
{
    bits = Random::mixed(bits);
    return {bits == 0 ? 1 : bits};
}

} // namespace

std::string Id::text() const
{
    return fmt::format("{:016x}", value);
}

std::optional<Id> Id::parse(std::string_view text)
{
    Id id;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), id.value, 16);
    if (text.size() != 16 || error != std::errc{} || end != text.data() + text.size())
        return std::nullopt;
    return id;
}

Id Id::derive(std::string_view key) const
{
    std::uint64_t hash = mixed(value + Random::gamma).value;
    for (const char byte : key)
        hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001b3; // FNV-1a
    return mixed(hash);
}

IdSource IdSource::random()
{
    std::random_device device;
    return IdSource((std::uint64_t{device()} << 32) | device());
}

Id IdSource::next()
{
    m_state += Random::gamma;
    return mixed(m_state);
}

} // namespace rw
