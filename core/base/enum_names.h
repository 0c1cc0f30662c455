#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace rw {

/// The words for an enumeration's values, in their order, as files, commands and the window spell them.
template <class Enum, std::size_t Count>
struct EnumNames {
    std::array<std::string_view, Count> words;

    std::string_view of(Enum value) const { return words[static_cast<std::size_t>(value)]; }

    std::optional<Enum> parse(std::string_view word) const
    {
        for (std::size_t index = 0; index < Count; ++index) {
            if (words[index] == word)
                return static_cast<Enum>(index);
        }
        return std::nullopt;
    }

    /// "left, right, top or bottom".
    std::string choices() const
    {
        std::string text(words[0]);
        for (std::size_t index = 1; index < Count; ++index)
            text.append(index + 1 == Count ? " or " : ", ").append(words[index]);
        return text;
    }
};

// As released in version 1.
template <class Enum, std::size_t Count>
using Spelling = EnumNames<Enum, Count>;

} // namespace rw
