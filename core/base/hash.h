#pragma once

#include "core/base/id.h"

#include <memory>

struct XXH3_state_s;

namespace rw {

/// Tells contents apart: the same bytes always give the same id, which is never zero. It is no defence against a
/// forger.
Id hashOf(std::string_view bytes);

/// The same for bytes that come in pieces.
class Hasher {
public:
    Hasher();
    void add(std::string_view bytes);
    Id result() const;

private:
    std::shared_ptr<XXH3_state_s> m_state;
};

} // namespace rw
