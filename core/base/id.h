#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace rw {

/// A permanent random identity, written as 16 hexadecimal digits. Zero means none.
struct Id {
    std::uint64_t value = 0;

    std::string text() const;
    static std::optional<Id> parse(std::string_view text);

    /// The same parent and key always give the same id, which is how a second import finds the first one's work.
    Id derive(std::string_view key) const;

    explicit operator bool() const { return value != 0; }
    auto operator<=>(const Id&) const = default;
};

/// Where new ids come from. It is passed in, never shared, so that branches cannot collide and tests can repeat.
class IdSource {
public:
    explicit IdSource(std::uint64_t seed) : m_state(seed) {}
    static IdSource random();

    Id next();

private:
    std::uint64_t m_state;
};

} // namespace rw
