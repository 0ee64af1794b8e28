/** Files pinned to one revision of a model on the Hugging Face hub. */
export interface ModelFiles {
  name: string;
  revision: string;
  files: { path: string; bytes: number; sha256: string }[];
}

/** A 12-layer multilingual BERT with mean pooling (Apache-2.0). */
export const EMBEDDER: ModelFiles = {
  name: 'sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2',
  revision: 'e8f8c211226b894fcb81acc59f3b34ba3efd5f42',
  files: [
    {
      path: 'config.json',
      bytes: 645,
      sha256: '6300193cb75e01cf80c96decef7187dfb33094d97cc1490b7ead6ff134476e4e',
    },
    {
      path: 'tokenizer.json',
      bytes: 9_081_518,
      sha256: '2c3387be76557bd40970cec13153b3bbf80407865484b209e655e5e4729076b8',
    },
    {
      path: 'model.safetensors',
      bytes: 470_641_600,
      sha256: 'eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b',
    },
  ],
};

/** A cross-encoder of the same size, trained to rank passages (Apache-2.0). It borrows the embedder's tokenizer. */
export const READER: ModelFiles = {
  name: 'cross-encoder/mmarco-mMiniLMv2-L12-H384-v1',
  revision: '1427fd652930e4ba29e8149678df786c240d8825',
  files: [
    {
      path: 'config.json',
      bytes: 891,
      sha256: 'cc2cfe51aa3fd759d21d21acf5dfd6994aa67a3c9210636d22e143699d336c77',
    },
    {
      path: 'model.safetensors',
      bytes: 470_592_698,
      sha256: '5daeca2481a76b5976a2bdc32f0a78532b6716da4f8cd3ff59460ef8d2f359b4',
    },
  ],
};
