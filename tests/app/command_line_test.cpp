#include "core/json/json_scanner.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <QTest>

#include <future>

namespace rw::test {
namespace {

Ran in(const Scratch& scratch, const QString& words)
{
    return roomwright(words.split(' '), scratch.path());
}

void makeCastle(const Scratch& scratch)
{
    for (const char* words :
         {"new game", "-C game room new hall --size 10x6", "-C game room new cell --size 4x3 --tile 8x32",
          "-C game site new castle", "-C game site add castle hall --at=-3,4",
          "-C game site add castle cell --as b --depth=-1"})
        QCOMPARE(in(scratch, words).status, 0);
}

RW_TEST(composesASiteAndShowsIt)
{
    const Scratch scratch;
    makeCastle(scratch);
    QCOMPARE(in(scratch, "-C game site attach castle hall top b --align right --offset=-8 --link none").status, 0);
    QCOMPARE(in(scratch, "-C game site link castle b hall --one-way").status, 0);
    QCOMPARE(in(scratch, "-C game room resize hall 11x6").status, 0);
    const Ran shown = roomwright({"site", "show", "castle", "--json"}, scratch / "game/rooms");
    QCOMPARE(shown.err, "");
    QCOMPARE(toText(must(parseJson(shown.out.toStdString()))),
             R"({"rooms": [{"id": "b", "room": "cell", "x": 133, "y": -92, "width": 32, "height": 96, "depth": -1}, )"
             R"({"id": "hall", "room": "hall", "x": -3, "y": 4, "width": 176, "height": 96, "depth": 0}], )"
             R"("links": [{"from": "b", "to": "hall", "twoWay": false}]})");
}

RW_TEST(aScriptIsOneEditThatFailsWhole)
{
    const Scratch scratch;
    makeCastle(scratch);
    const std::string script =
        "\xEF\xBB\xBF# A wing\r\n\r\nroomwright room new 'long hall' --size 5x6  # narrow\r\n"
        "site attach castle hall right b\r\nsite insert castle hall b \"long hall\" --as wing\r\n"
        "room resize hall 12x6 --from top-left\r\nsite unlink castle hall wing\r\nsite detach castle b\r\n"
        "site unique castle b jail\r\nsite move castle b --as c --depth 0\r\nsite remove castle wing\r\n"
        "room remove cell\r\nworld new land\r\nworld add land castle --at=-5,6\r\nsite rename castle fort\r\n";
    scratch.write("bad.txt", script + "room delete hall\n");
    const auto before = scratch.contents("game");
    const Ran refused = in(scratch, "-C game apply bad.txt");
    QCOMPARE(refused.status, 1);
    VERIFY_CONTAINS(refused.err, "bad.txt:16:1: room 'hall' is used by site 'fort'; add --force");
    QVERIFY(scratch.contents("game") == before);
    for (const char* line : {"site show castle", "room new", "room new 'a", "room --help", "-C x site new a"}) {
        scratch.write("bad.txt", line);
        VERIFY_CONTAINS(in(scratch, "-C game apply bad.txt").err, "bad.txt:1:1: ");
    }

    scratch.write("good.txt", script);
    QCOMPARE(in(scratch, "-C game apply good.txt").err, "");
    QCOMPARE(in(scratch, "-C game site show fort").out,
             "hall: room hall, 192x96 at -35,4, depth 0\nc: room jail, 32x96 at 237,4, depth 0\n");
    QCOMPARE(in(scratch, "-C game world show land").out, "fort: site fort at -5,6\n");
}

RW_TEST(composesAWorldAndShowsIt)
{
    const Scratch scratch;
    makeCastle(scratch);
    scratch.write(
        "world.txt",
        "room anchor hall w --at 0,8\nroom anchor hall e --at 160,8\nsite anchor castle hall w\nsite anchor castle "
        "hall e --as east\n"
        "world new land\nworld add land castle\nworld add land castle --as annex\nworld join land castle east annex w\n"
        "world link land castle hall annex hall --one-way\nworld move land castle --at 1,2\n");
    QCOMPARE(in(scratch, "-C game apply world.txt").err, "");
    QCOMPARE(
        toText(must(parseJson(in(scratch, "-C game world show land --json").out.toStdString()))),
        R"({"sites": [{"id": "annex", "site": "castle", "x": 161, "y": 2}, {"id": "castle", "site": "castle", "x": 1, "y": 2}], )"
        R"("links": [{"from": "castle", "fromRoom": "hall", "to": "annex", "toRoom": "hall", "twoWay": false}]})");
}

RW_TEST(importsExportsAndRenders)
{
    const Scratch scratch;
    scratch.addMarsh();
    const Ran imported = in(scratch, "-C game import marsh/maps/marsh.world");
    QCOMPARE(imported.out, "Imported 3 rooms and 1 site into game\n");
    std::filesystem::remove_all(scratch / "marsh");
    QCOMPARE(in(scratch, "-C game export --format tmx --out out").status, 0);
    for (const char* file : {"marsh.world", "jetty.tmx", "tilesets/marsh.tsx", "assets/marsh.png"})
        QVERIFY2(isFile(scratch / "out" / file), file);
    const Ran drawn = in(scratch, "-C game render --room islet --out pictures/islet.png --scale 2 --tiles-only");
    QCOMPARE(drawn.out + drawn.err, "");
    const QImage picture(qPath(scratch / "pictures/islet.png"));
    QCOMPARE(picture.size(), QSize(192, 128));
    QCOMPARE(picture.pixelColor(20, 20), tileColor(3, 0));
}

RW_TEST(anEmptyProjectExports)
{
    const Scratch scratch;
    QCOMPARE(in(scratch, "new game --movement platformer").status, 0);
    QCOMPARE(in(scratch, "-C game export --format tmx --out a").status, 0);
    QCOMPARE(in(scratch, "-C game export --format json --out b").status, 0);
    QCOMPARE(must(parseJson(must(readFile(scratch / "b/game.json"))))["movement"].text(), "platformer");
}

RW_TEST(plainExportRunsTheTargetsAndNamesWhatIsMissing)
{
    const Scratch scratch;
    std::filesystem::copy(fixtures() / "version-1", scratch / "game", std::filesystem::copy_options::recursive);
    const Ran ran = in(scratch, "-C game export");
    QCOMPARE(ran.status, 0);
    QVERIFY(isFile(scratch / "data/game.json"));
    VERIFY_CONTAINS(ran.err, "The room 'cellar' is placed here, but is missing");
    VERIFY_CONTAINS(in(scratch, "-C game site show keep --json").err, "'cellar'");
}

RW_TEST(badInputExitsWith1AndChangesNothing)
{
    const Scratch scratch;
    makeCastle(scratch);
    scratch.addMarsh();
    scratch.write("marsh/maps/islet.tmx", must(readFile(scratch / "marsh/maps/islet.tmx")).substr(0, 250));
    scratch.write("cut.world", R"({"maps": [{"fileName": "a.t)");
    scratch.write("damaged/project.roomwright", "{");
    const auto before = scratch.contents();
    const std::pair<const char*, const char*> cases[] = {
        {"-C game import nowhere.tmx", "nowhere.tmx: there is no such file"},
        {"-C fresh import marsh/maps/jetty.tmx marsh/art/marsh.png",
         "marsh.png: this is not a file that can be imported"},
        {"-C fresh import marsh/maps/marsh.world", "marsh/maps/islet.tmx:4:"},
        {"-C game import cut.world", "cut.world:1:28: the text ends"},
        {"-C game import marsh", "marsh: this is a folder"},
        {"-C damaged site new a", "project.roomwright:1:2:"},
        {"-C marsh site new a", "marsh: this is not a project"},
        {"site new a", "name the project with -C"},
        {"new game", "already a project"},
        {"edit nowhere", "nowhere: there is no such file or folder"},
        {"-C game room new hall --size 1x1", "already a room named 'hall'"},
        {"-C game room new ../up --size 1x1", "cannot be a name"},
        {"-C game room new vast --size 9000x1", "limit of 8192"},
        {"-C game site add castle hall", "already has a room with the id 'hall'"},
        {"-C game site attach castle hall left cell", "no room 'cell'; it has 'b', 'hall'"},
        {"-C game render --site castle --scale 1000 --out a.png", "use a smaller scale"},
        {"-C game export --format json --out cut.world", "cut.world: cannot make this folder"}};
    for (const auto& [words, cause] : cases) {
        const Ran ran = in(scratch, words);
        VERIFY_CONTAINS(ran.err, cause);
        QCOMPARE(ran.status, 1);
        QCOMPARE(ran.out, "");
        QVERIFY2(scratch.contents() == before, words);
    }
}

RW_TEST(portalsAreAddedAndRemoved)
{
    const Scratch scratch;
    makeCastle(scratch);
    const auto before = scratch.contents();
    VERIFY_CONTAINS(in(scratch, "-C game portal add hall 1,1 cell 4,0").err, "4,0 is outside 'cell'");
    VERIFY_CONTAINS(in(scratch, "-C game portal add hall 1,1 cell 3,0 --site castle --instance hall").err,
                    "not of 'cell'");
    QVERIFY(scratch.contents() == before);
    QCOMPARE(in(scratch, "-C game portal add hall 1,1 cell 3,0 --site castle --instance b").err, "");
    const auto portals = [&] {
        return QString::fromStdString(scratch.contents().at("game/registries/data/portal.bejson"));
    };
    VERIFY_CONTAINS(portals(), R"(["hall-to-cell", "hall", 1, 1, "cell", 3, 0, null, "castle", "b"])");
    QCOMPARE(in(scratch, "-C game portal remove hall-to-cell").err, "");
    QVERIFY(!portals().contains("hall"));
}

RW_TEST(commandsRunAtOnceLoseNothing)
{
    const Scratch scratch;
    makeCastle(scratch);
    std::vector<std::future<Ran>> running;
    for (const QString id : {"p", "q", "r", "s", "t", "u"})
        running.push_back(
            std::async(std::launch::async, in, std::cref(scratch), "-C game site add castle hall --as " + id));
    for (std::future<Ran>& each : running)
        QCOMPARE(each.get().err, "");
    QCOMPARE(in(scratch, "-C game site show castle").out.count("room hall"), 7);
}

RW_TEST(wrongUsageExitsWith2)
{
    const Scratch scratch;
    for (const char* words :
         {"frobnicate", "--frob", "-C", "site", "site frob", "room new a", "room new a --size 3",
          "new a --template huge", "import", "site attach s a beside b", "site attach s a left b --align left",
          "site add s a --at 3", "site new a b", "render --out a.png", "render --room a --site b --out a.png",
          "render --room a --out a.png --scale 0", "export --format doc --out a", "export --format json"}) {
        const Ran ran = in(scratch, words);
        QVERIFY2(ran.status == 2 && ran.out.isEmpty() && ran.err.contains("--help"), words);
    }
}

RW_TEST(everyCommandHasHelpWithAnExample)
{
    const Scratch scratch;
    QStringList commands{""};
    for (qsizetype next = 0; next < commands.size(); ++next) {
        const QString command = commands[next];
        const Ran ran = in(scratch, command + "--help");
        QCOMPARE(ran.status, 0);
        VERIFY_CONTAINS(ran.out.section("Example:\n  roomwright", 1).simplified().prepend(' ') + ' ', ' ' + command);
        for (const QString& line :
             ran.out.section("Subcommands:\n", 1).section("\n\n", 0, 0).split('\n', Qt::SkipEmptyParts))
            commands.append(command + line.trimmed().section(' ', 0, 0) + ' ');
    }
    QVERIFY(commands.contains("site attach ") && commands.contains("apply "));
}

} // namespace
} // namespace rw::test
