#include "core/base/id.h"

#include <fmt/core.h>

#include <charconv>
#include <random>

namespace rw {
namespace {

constexpr std::uint64_t goldenGamma = 0x9e3779b97f4a7c15;

/// SplitMix64's output function.
Id mixed(std::uint64_t bits)
{
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    bits ^= bits >> 31;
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
    std::uint64_t hash = mixed(value + goldenGamma).value;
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
    m_state += goldenGamma;
    return mixed(m_state);
}

} // namespace rw
