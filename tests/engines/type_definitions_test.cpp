#include "exporters/export.h"
#include "tests/support/games.h"
#include "tests/support/judges.h"
#include "tests/support/suite.h"

#include <QTest>

namespace rw::test {
namespace {

/// The metroidvania, with a class whose names no language would take as they are.
void exportTypes(const Scratch& scratch)
{
    const Project project = loadSample("metroidvania");
    Settings settings = *project.settings;
    settings.classes["3 \"odd\" */ é"].fields = {{"class", "int", 1},
                                                 {"Class", "bool"},
                                                 {"a b", "list", Json::array(), "float"},
                                                 {"é\n\\", "point"},
                                                 {"ToString"}};
    settings.classes["door"].fields = {{"side", "enum", "left", "", {"left", "it's \"right\""}}, {"width", "int", 2}};
    must(exportProject(project.with(std::move(settings)), "json", scratch.path()));
}

RW_TEST(typeScriptTakesTheExportedDataAndRefusesAWrongUse)
{
    NEED_JUDGES("browser");
    const Scratch scratch;
    exportTypes(scratch);
    std::string code = R"(import type { GameObject, Registries } from "./types/game";
        export const widthOf = (object: GameObject): number => object.class === "door" ? object.properties.width : 0;
        // @ts-expect-error
        export const side: Extract<GameObject, { class: "door" }>["properties"]["side"] = "up";
        )";
    for (int number = 0; const auto& [file, text] : scratch.contents("registries"))
        code += fmt::format("const table{0} = ({1}) satisfies Registries[\"{2}\"] & Record<string, unknown>;\n",
                            ++number, text, file.stem().string());
    for (int number = 0; const auto& [file, text] : scratch.contents("rooms"))
        code += fmt::format("const room{} = ({}) satisfies {{ layers: {{ objects?: (GameObject & Record<string, "
                            "unknown>)[], [key: string]: unknown }}[], [key: string]: unknown }};\n",
                            ++number, text);
    scratch.write("use.ts", code);
    const Ran ran =
        run(node(), {qPath(npmFile("typescript/bin/tsc")), "--strict", "--noEmit", "--lib", "es2020", "use.ts"},
            scratch.path());
    QVERIFY2(ran.status == 0, qPrintable(ran.out.left(3000) + ran.err));
}

RW_TEST(cSharpCompiles)
{
    NEED_JUDGES("mcs");
    const Scratch scratch;
    exportTypes(scratch);
    scratch.write("Use.cs", "class Use { public long WidthOf(Roomwright.DoorProperties door, Roomwright.ActorStatsRow "
                            "row) { return door.Width; } }");
    const Ran ran =
        run("mcs", {"-target:library", "-warnaserror", "-r:System.Runtime.Serialization", "Use.cs", "types/Game.cs"},
            scratch.path());
    QVERIFY2(ran.status == 0, qPrintable(ran.out + ran.err));
}

RW_TEST(cppCompiles)
{
    const Scratch scratch;
    exportTypes(scratch);
    scratch.write("use.cpp", "#include \"types/game.h\"\nlong long widthOf(roomwright::DoorProperties door) { "
                             "door.forEachMember([](const char*, auto&) {}); return door.Width; }");
    const Ran ran =
        run("c++", {"-std=c++17", "-Wall", "-Wextra", "-Werror", "-fsyntax-only", "use.cpp"}, scratch.path());
    QVERIFY2(ran.status == 0, qPrintable(ran.err));
}

} // namespace
} // namespace rw::test
