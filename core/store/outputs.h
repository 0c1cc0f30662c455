#pragma once

#include "core/store/own_files.h"
#include "core/store/staging.h"

namespace rw {

/// What to do about a file that an output would replace, and that someone else wrote or has changed since.
enum class Clobber {
    BackUp, ///< Keep it beside the new one as `<name>.~1~`, and warn.
    Refuse,
    Ask, ///< Write nothing, and name such files in `inTheWay`.
};

/// Writes what is made from a project: exports, pictures, reports and the like. It never replaces one of a project's
/// own files, and remembers what it wrote, so that it can tell its own files from other people's.
class Outputs {
public:
    /// Where that is remembered.
    enum class Record {
        InFolder, ///< In `recordName`, which goes wherever the folder goes.
        ForUser,  ///< In the user's state folder, for files that are put among others.
    };
    static constexpr std::string_view recordName = ".roomwright-export";

    struct Count {
        std::size_t written = 0;
        std::size_t unchanged = 0; ///< Held these bytes already, and were left alone.
    };
    struct Outcome {
        Warnings warnings;
        std::vector<Path> inTheWay;
    };

    /// Nothing can be seen of them before commit().
    Result<Count> add(const FileBatch& files, const Path& folder, Record record);
    Result<Outcome> commit(Clobber clobber);

private:
    /// The hash of each file, by its path from the folder.
    using Written = std::map<std::string, Id>;

    Written& recordIn(const Path& file);
    Result<Warnings> backUpForeignFiles();

    Staging m_staging{FileBatch::Durability::Cached};
    OwnFiles m_ownFiles;
    std::map<Path, Written> m_before; ///< By the file that holds each.
    std::map<Path, Written> m_after;
    std::set<Path> m_foreign;
};

/// For files that are named one by one, with their whole paths.
Result<Outputs::Outcome> writeOutputs(const FileBatch& files, Clobber clobber);
Result<Outputs::Outcome> writeOutput(const Path& file, std::string bytes, Clobber clobber);

} // namespace rw
