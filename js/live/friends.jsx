import { sendTurn } from "../dialogs/send.jsx";
import { ask } from "../engine/client.js";
import { passGate } from "../household/gate.jsx";
import { transact } from "../household/transact.js";
import { Button, Icon, IconButton, Key, Keys } from "../page/controls.jsx";
import { confirm, openDialog } from "../page/dialog.jsx";
import { toastTrouble } from "../page/errors.jsx";
import { refresh, toast } from "../page/screen.js";
import { nameInWords, phrase, t, tell } from "../page/words.js";
import { relayNames } from "../site.js";
import { listen, wake } from "./sync.js";

/** @import { FaceShown, FriendShown, Overview, Transactions } from "../contract.js" */
/** @typedef {Parameters<Transactions["decide"]>[0]["decision"]} Decision */

/** @type {Overview | undefined} */
let shown;

listen(({ overview }) => {
  const isNew = overview && JSON.stringify(overview) !== JSON.stringify(shown);
  shown = overview ?? shown;
  if (isNew) refresh();
});

/** @type {(decision: Decision, subject: string, choices?: string[]) => Promise<void>} */
const decide = (decision, subject, choices = []) =>
  transact("decide", { decision, subject, choices })
    .catch(toastTrouble)
    .then(() => wake());
/** @type {(decision: Decision, subject: string) => () => unknown} */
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
          <p class="small">{t("friend-sees", called(own))}</p>
          {doubtful && (
            <p class="small" role="alert">
              {t("friend-doubt")} {t("friend-code", { code })}
            </p>
          )}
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
  const [to, gift] = received[0] ?? [];
  const [text, connect] = [t("friend-connect", called(faces)), () => decide("connect", id)];
  if (state === "paused") return <Button picture="live/down" text={text} onClick={connect} />;
  const label = gift
    ? t("gift-came", { ...called(faces), to: nameInWords(to.called), gift: tell(gift.title) })
    : t("gift-send", called(faces));
  const onClick = () => (gift ? [toast(label), decide("put-away", id)] : openGifts(faces));
  return (
    (gift || canGive) && (
      <button
        type="button"
        class={gift ? "button gift came" : "button gift"}
        aria-label={label}
        title={label}
        data-test={gift ? "gift-came" : "gift"}
        onClick={onClick}
      >
        {gift
          ? [pictured(faces.slice(0, 1)), <Icon key="gift" name={gift.picture} />, pictured([to])]
          : [<Icon key="gift" name="live/gift" />, pictured(faces.slice(0, 2))]}
      </button>
    )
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
            onClick={() => [close(), decide("give", to.id, [name]), toast(t("gift-sent"))]}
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
