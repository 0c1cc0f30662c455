#pragma once

#include <fmt/core.h>
#include <tl/expected.hpp>

#include <string>
#include <utility>
#include <vector>

namespace rw {

/// Something that a file or a user got wrong. Our own bugs are assertions instead.
struct Error {
    std::string cause;
    std::string file;
    int line = 0; ///< Counts from 1; 0 when there is no place to name.
    int column = 0;

    /// "file:line:column: cause", without the parts that are unknown.
    std::string text() const;

    bool operator==(const Error&) const = default;
};

/// Faults that the work went on in spite of.
using Warnings = std::vector<Error>;

template <class T = void>
using Result = tl::expected<T, Error>;
using Failure = tl::unexpected<Error>;

template <class... Args>
Failure fail(fmt::format_string<Args...> cause, Args&&... args)
{
    return Failure(Error{.cause = fmt::format(cause, std::forward<Args>(args)...)});
}

/// Names the file in an error that does not name one yet.
template <class T>
Result<T> inFile(const std::string& file, Result<T> result)
{
    if (!result && result.error().file.empty())
        result.error().file = file;
    return result;
}

} // namespace rw

/// Returns from the calling function if the Result is an error.
#define RW_CHECK(result)                                                                                               \
    do {                                                                                                               \
        if (auto rwChecked = (result); !rwChecked)                                                                     \
            return ::rw::Failure(std::move(rwChecked.error()));                                                        \
    } while (false)

/// `RW_TRY(const Room room, readRoom(text));` assigns the value, or returns the error from the calling function.
#define RW_TRY(target, result) RW_TRY_NAMED(RW_JOIN(rwTried, __LINE__), target, result)
// NOLINTBEGIN(bugprone-macro-parentheses): `target` may be a declaration.
#define RW_TRY_NAMED(name, target, result)                                                                             \
    auto name = (result);                                                                                              \
    if (!name)                                                                                                         \
        return ::rw::Failure(std::move(name.error()));                                                                 \
    target = std::move(*name)
// NOLINTEND(bugprone-macro-parentheses)
#define RW_JOIN(a, b) RW_JOIN_EXPANDED(a, b)
#define RW_JOIN_EXPANDED(a, b) a##b
