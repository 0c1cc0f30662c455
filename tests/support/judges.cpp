#include "tests/support/judges.h"

#include "core/json/json_scanner.h"

namespace rw::test {

Path judgeFile(const Path& name)
{
    return fixtures().parent_path() / "engines/judges" / name;
}

Path npmFile(const Path& name)
{
    return fixtures().parent_path().parent_path() / "node_modules" / name;
}

QString node()
{
    return qPath(fixtures().parent_path().parent_path() / "build/web/tools/bin/node");
}

QString whatIsMissing(const QStringList& programs)
{
    const Path player = Path(program().toStdString()).parent_path().parent_path() / "share/roomwright/web/engine.wasm";
    for (const QString& name : programs) {
        const bool isBrowser = name == "browser";
        if (isBrowser && !(isFile(player) && isFile(npmFile("playwright-core/package.json"))))
            return "the web player is not built; './dev test' builds it if micromamba is on the PATH";
        if (const QString wanted = isBrowser ? "chromium" : name; QStandardPaths::findExecutable(wanted).isEmpty())
            return wanted + " is not installed";
    }
    return {};
}

Result<Json> inBrowser(const char* judge, Json job)
{
    const Scratch scratch;
    scratch.write("job.json", toText(job.add("chromium", QStandardPaths::findExecutable("chromium").toStdString())));
    const Ran ran = run(node(), {qPath(judgeFile(judge)), "job.json"}, scratch.path(), 600);
    if (ran.status != 0)
        return fail("{} failed: {}", judge, ran.err.toStdString());
    RW_TRY(Json found, parseJson(ran.out.toStdString()));
    return found["errors"].empty() ? Result<Json>(std::move(found))
                                   : fail("{} saw errors: {}", judge, toText(found["errors"]));
}

} // namespace rw::test
