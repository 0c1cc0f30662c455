#include "app/git_repository.h"

#include "core/base/decoding.h"
#include "core/base/text.h"
#include "core/store/project_folder.h"
#include "core/store/project_kinds.h"
#include "core/store/project_texts.h"

#include <QProcess>

namespace rw::app {
namespace {

bool isRead(const Project& project, const std::string& file)
{
    bool isThing = file == projectFileName;
    forEachKind([&](const auto& kind) { isThing = isThing || kind.nameIn(file); });
    return isThing
           || (file.ends_with(".bejson")
               && file.starts_with(Path(project.settings->manifest).parent_path().generic_string()));
}

} // namespace

Result<std::string> GitRepository::run(const std::vector<std::string>& arguments, const std::string& input) const
{
    QProcess process;
    process.setWorkingDirectory(QString::fromStdString(folder.string()));
    // A hook is given these as paths from the top of the work tree, or for a commit that is over.
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_PREFIX"})
        environment.remove(name);
    environment.insert("GIT_LITERAL_PATHSPECS", "1");
    process.setProcessEnvironment(environment);
    QStringList words;
    std::ranges::transform(arguments, std::back_inserter(words), QString::fromStdString);
    process.start("git", words);
    process.write(input.data(), std::ssize(input));
    process.closeWriteChannel();
    if (!process.waitForFinished(-1))
        return fail("git could not be run; install it first");
    if (process.exitCode() != 0)
        return inFile<std::string>(folder.string(),
                                   fail("git says: {}", process.readAllStandardError().trimmed().toStdString()));
    std::string out = process.readAllStandardOutput().toStdString();
    if (out.ends_with('\n'))
        out.pop_back();
    return out;
}

Result<Project> GitRepository::projectAt(const std::string& commit, const Project& now) const
{
    RW_TRY(const std::string changed,
           run({"diff", "--name-only", "--no-renames", "--relative", "-z", commit, "--", "."}));
    std::vector<std::string> files;
    std::string wanted;
    for (const std::string_view file : split(changed, '\0')) {
        if (isRead(now, std::string(file)) && file.find('\n') == std::string_view::npos)
            wanted += fmt::format("{}:./{}\n", commit, files.emplace_back(file));
    }
    // Each answer is a line with the file's size, and then its bytes; or a line that says that it is missing.
    RW_TRY(const std::string answers, run({"cat-file", "--batch=%(objectsize)"}, wanted));
    FileTexts texts;
    std::string_view rest = answers;
    for (const std::string& file : files) {
        const std::size_t lineEnd = std::min(rest.find('\n'), rest.size());
        const std::optional<long long> size = parseInteger(rest.substr(0, lineEnd));
        texts[file] = size ? FileText(decodeText(std::string(rest.substr(lineEnd + 1, *size)))) : std::nullopt;
        rest.remove_prefix(std::min<std::size_t>(lineEnd + 1 + (size ? *size + 1 : 0), rest.size()));
    }
    // The project may be younger than the commit.
    if (texts.contains(projectFileName) && !texts[projectFileName])
        texts.erase(projectFileName);
    return inFile(commit, withTexts(now, texts));
}

Result<> GitRepository::amendWith(const std::vector<std::string>& files) const
{
    // `git commit --amend` refuses while a merge's hooks are running.
    std::string names;
    for (const std::string& file : files)
        names.append(file) += '\0';
    RW_CHECK(run({"update-index", "--add", "--remove", "-z", "--stdin"}, names));
    RW_TRY(const std::string tree, run({"write-tree"}));
    RW_TRY(const std::string parents, run({"log", "-1", "--no-show-signature", "--format=%P"}));
    RW_TRY(const std::string message, run({"log", "-1", "--no-show-signature", "--format=%B"}));
    std::vector<std::string> words{"commit-tree", tree};
    for (const std::string_view parent : split(parents, ' '))
        words.insert(words.end(), {"-p", std::string(parent)});
    if (run({"config", "--bool", "commit.gpgSign"}) == "true")
        words.emplace_back("-S");
    RW_TRY(const std::string commit, run(words, message));
    RW_CHECK(run({"update-ref", "-m", "roomwright git-finish", "HEAD", commit}));
    return {};
}

} // namespace rw::app
