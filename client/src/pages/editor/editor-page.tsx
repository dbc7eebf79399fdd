export const EditorPage = () => <p>TODO</p>;
