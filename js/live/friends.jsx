import { sendTurn } from "../dialogs/send.jsx";
import { ask } from "../engine/client.js";
import { chosen } from "../household/chosen.js";
import { passGate } from "../household/gate.jsx";
import { transact } from "../household/transact.js";
import { go } from "../page/address.js";
import { Button, Icon, IconButton, Key, Keys } from "../page/controls.jsx";
import { confirm, openDialog } from "../page/dialog.jsx";
import { toastTrouble } from "../page/errors.jsx";
import { refresh, toast } from "../page/screen.js";
import { nameInWords, phrase, t, tell } from "../page/words.js";
import { relayNames } from "../site.js";
import { homes, wake } from "./sync.js";

/** @import { FaceShown, FriendShown, Overview, Transactions } from "../contract.js" */
/** @typedef {Parameters<Transactions["decide"]>[0]["decision"]} Decision */

/** @type {Overview | undefined} */
let shown;

homes.listen(({ overview }) => {
  const isNew = overview && JSON.stringify(overview) !== JSON.stringify(shown);
  shown = overview ?? shown;
  if (isNew) refresh();
});

/**
 * Has Python carry a decision out, and gives whether it could.
 * @param {Decision} decision
 * @param {string} subject
 * @param {string[]} [choices]
 * @returns {Promise<boolean>}
 */
async function decide(decision, subject, choices = []) {
  try {
    await transact("decide", { decision, subject, choices });
    return true;
  } catch (error) {
    toastTrouble(error);
    return false;
  } finally {
    wake();
  }
}
/**
 * @param {Decision} decision
 * @param {string} subject
 * @returns {() => unknown}
 */
const gated = (decision, subject) => async () => (await passGate()) && decide(decision, subject);

/** @param {FaceShown[]} faces */
const called = (faces) => ({ name: faces.map((face) => nameInWords(face.called)).join(", ") });
/** @param {FaceShown[]} faces */
const pictured = (faces) => faces.map(({ portrait }, at) => <Icon key={at} name={portrait} />);

/** @param {{ person: string }} props */
export function Presence({ person }) {
  if (!shown?.present.includes(person)) return null;
  return <span class="present" data-presence="here" role="img" aria-label={t("friend-here")} />;
}

export function Offers() {
  return (
    <div class="from-afar">
      {shown?.offers.map(({ id, faces, own, code, doubtful }) => (
        <section key={id} class="card offer">
          <p>
            {pictured(faces)} <b>{t("friend-offer", called(faces))}</b>
          </p>
          <p class="small">
            {t("friend-sees", called(own))} {doubtful && <b role="alert">{t("friend-doubt")} </b>}
            {t("friend-code", { code })}
          </p>
          <div class="actions">
            <Button picture="shell/close" label="friend-no" onClick={gated("turn-down", id)} />
            <Button
              picture="live/heart"
              label="friend-yes"
              data-befriend
              onClick={gated("befriend", id)}
            />
          </div>
        </section>
      ))}
      {shown?.hasTwin && (
        <Button picture="shell/device" label="pair-twin" onClick={() => go("grown-ups/pair")} />
      )}
      {shown?.unsent.map(([id, faces]) => (
        <Button
          key={id}
          picture="shell/send"
          text={t("live-end-unsent", called(faces))}
          test="send"
          onClick={() => sendTurn(id)}
        />
      ))}
      {shown?.friends.map((friend) => (
        <FromFriend key={friend.id} friend={friend} />
      ))}
    </div>
  );
}

/** @param {{ friend: FriendShown }} props */
function FromFriend({ friend: { id, faces, state, received, canGive } }) {
  if (state === "paused") {
    const text = t("friend-connect", called(faces));
    return <Button picture="live/down" text={text} test="connect" onClick={gated("connect", id)} />;
  }
  if (received.length) return <GiftThatCame friend={id} {...received[0]} />;
  if (!canGive) return null;
  return (
    <GiftButton label={t("gift-send", called(faces))} test="gift" onClick={() => openGifts(faces)}>
      <Icon name="live/gift" />
      {pictured(faces.slice(0, 2))}
    </GiftButton>
  );
}

/** @param {{ friend: string } & import("../contract.js").ReceivedShown} props */
function GiftThatCame({ friend, giver, to, gift }) {
  const name = giver ? nameInWords(giver.called) : t("gift-from-friends");
  const label = t("gift-came", { name, to: nameInWords(to.called), gift: tell(gift.title) });
  const putAway = () => {
    toast(label);
    decide("put-away", friend);
  };
  return (
    <GiftButton label={label} test="gift-came" onClick={putAway}>
      {giver && pictured([giver])}
      <Icon name={gift.picture} />
      {pictured([to])}
    </GiftButton>
  );
}

/** @param {{ label: string, test: string, onClick: () => unknown, children: import("preact").ComponentChildren }} props */
function GiftButton({ label, test, onClick, children }) {
  const kind = test === "gift" ? "button gift" : "button gift came";
  return (
    <button
      type="button"
      class={kind}
      aria-label={label}
      title={label}
      data-test={test}
      onClick={onClick}
    >
      {children}
    </button>
  );
}

/** @param {FaceShown[]} faces */
async function openGifts(faces) {
  const presents = await ask("presents", { person: faces[0].id });
  let to = faces[0];
  /** @param {FaceShown} face */
  const address = (face) => {
    to = face;
    refresh();
  };
  /** @param {string} thing */
  const give = async (thing) => {
    if (await decide("give", to.id, [thing, ...chosen()])) toast(t("gift-sent"));
  };
  openDialog("live/gift", "gift-title", (close) => (
    <>
      <Keys legend={t("gift-for")}>
        {faces.map((face) => (
          <Key key={face.id} group="to" on={face === to} onChange={() => address(face)}>
            {pictured([face])} {nameInWords(face.called)}
          </Key>
        ))}
      </Keys>
      <div class="gifts">
        {presents.map(({ name, picture, title }) => (
          <IconButton
            key={name}
            picture={picture}
            text={tell(title)}
            data-gift={name}
            onClick={() => {
              close();
              give(name);
            }}
          />
        ))}
      </div>
    </>
  ));
}

/** The section of the grown-ups' corner. */
export function Friends() {
  if (!shown) return null;
  const { friends, own, linksOnly } = shown;
  /** @param {FriendShown} friend */
  const remove = async ({ id, faces }) =>
    (await confirm("shell/bin", "friend-remove", t("friend-remove-sure", called(faces)))) &&
    decide("remove", id);
  return (
    <section data-test="friends">
      <h2>{t("friends")}</h2>
      <p class="small">{t(friends.length ? "friends-see" : "friends-none")}</p>
      {friends.map((friend) => (
        <div key={friend.id} class="stack friend" data-friend={friend.state}>
          <p>
            {pictured(friend.faces)} <b>{called(friend.faces).name}</b>{" "}
            {phrase(`friend-${friend.state}`)}
          </p>
          <Keys legend={t("friend-shared")} help={t("friend-code", { code: friend.code })}>
            {own.map((face) => (
              <Key
                key={face.id}
                on={friend.shared.includes(face.id)}
                onChange={(on) => decide(on ? "share" : "unshare", friend.id, [face.id])}
              >
                {pictured([face])} {nameInWords(face.called)}
              </Key>
            ))}
          </Keys>
          <Button picture="shell/bin" label="friend-remove" onClick={() => remove(friend)} />
        </div>
      ))}
      <Keys
        legend={t("live-relay", { relays: relayNames })}
        help={t("links-only-help")}
        test="links-only"
      >
        <Key on={linksOnly} onChange={(on) => decide(on ? "links-only" : "use-relay", "")}>
          <Icon name="shell/send" /> {t("links-only")}
        </Key>
      </Keys>
    </section>
  );
}
