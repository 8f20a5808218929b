from compliance.tools.models import ToolKind
from tests.support import records
from tests.support.depot import assert_rebuilds_the_same, refused
from tests.support.kit import answer, as_file, learn, picture


def test_a_kind_learns_good_photos_and_then_a_detector(kit, depot):
    kind, boot = f"tool-kinds/{kit.kinds['boot'].id}", kit.add("B-1", "boot")

    def add(what, photos):
        response = depot.client("tester").post(f"/api/v1/{kind}/{what}-photos/", {"photos": [*map(as_file, photos)]})
        assert response.status_code == 200, response.text

    add("good", [picture("boot", seed) for seed in (0, 1, 2, 3, 3)])
    learn()
    unjudged = kit.check(boot)
    assert answer(unjudged) == ("use", "not_judged")
    depot.post("tester", f"prechecks/{unjudged['id']}/learn", photo=1, shows="good")
    learn()
    assert len(depot.get(kind)["references"]["examples"]) == 5
    sent_back = kit.check(boot, photo_1=as_file(picture("boot", 0)), photo_2=kit.photo("glove"))
    assert [photo["fault"] for photo in sent_back["photos"]] == ["reused", "wrong_tool"]

    add("damaged", [picture("boot", seed, "cut") for seed in range(50, 62)])
    assert "12 photos" in refused(depot.send("issuer", f"{kind}/train"))
    for example in (one for one in depot.rows("tool-examples") if one["damaged"]):
        depot.post(
            "tester",
            f"tool-examples/{example['id']}/mark",
            shapes=[{"label": "cut", "points": [[0.5, 0.5], [0.4, 0.4]]}],
        )
    depot.post("issuer", f"{kind}/train", minutes=0.05)
    learn()
    candidate = depot.get(kind)["candidate"]
    assert (candidate["labels"], sum(candidate["held_out"].values()), depot.get(kind)["detector"]) == (["cut"], 4, None)
    refused(depot.send("issuer", f"{kind}/detector", model_sha256="0" * 64), 409)
    depot.post("issuer", f"{kind}/detector", model_sha256=candidate["model_sha256"])
    judged = depot.rows("events", stream=f"precheck/{kit.check(boot, photo_2=None)['id']}")[0]
    assert judged["body"]["model_sha256"] == candidate["model_sha256"]
    assert "Stop using it" in records.signed_in(depot.people["issuer"]).get(f"/{kind}/").text

    depot.post("tester", f"tool-examples/{depot.get(kind)['references']['examples'][0]}/withdraw")
    learn()
    assert ToolKind.objects.get(id=kit.kinds["boot"].id).summary.endswith("photos stored, not judged")
    assert_rebuilds_the_same()
