#include "core/base/result.h"

namespace rw {

std::string Error::text() const
{
    if (file.empty())
        return line > 0 ? fmt::format("line {}, column {}: {}", line, column, cause) : cause;
    if (line == 0)
        return fmt::format("{}: {}", file, cause);
    return column == 0 ? fmt::format("{}:{}: {}", file, line, cause)
                       : fmt::format("{}:{}:{}: {}", file, line, column, cause);
}

} // namespace rw
